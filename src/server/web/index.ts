export { openSite, type Site, type SiteOptions } from "./site.js";
export type { WebSettings } from "./settings.js";
