// Fills in a run's review as the server works it out. The rest of its page needs no script.

import { element } from "./dom.js";

const EVERY_MS = 3000;

while (document.querySelector("#review progress")) {
  await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
  const response = await fetch(location.href).catch(() => null);
  if (response?.status === 404) break;
  const fresh = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html").getElementById("review");
  const isOpen = Boolean(document.querySelector("#review details[open]"));
  fresh?.querySelector("details")?.toggleAttribute("open", isOpen);
  if (fresh) element("review").replaceWith(fresh);
}
