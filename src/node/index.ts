export { folderStore } from "./folder-store.js";
export { defaultSaveDir } from "./location.js";
export { packageRoot } from "./root.js";
export * from "./replay-file.js";
export * from "./open-content.js";
