// The game's page. It draws what the server sends and sends what the player does, and knows nothing of the rules.

import { Bar } from "./bar.js";
import { element } from "./dom.js";
import { Line } from "./line.js";
import { fit, openScreen } from "./screen.js";
import { hearTouches } from "./touch.js";

/** Reload, full screen, the address bar, zoom and the developer's tools. */
const isBrowsersKey = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  metaKey || (altKey && key.startsWith("Arrow")) || /^F(5|6|11|12)$/.test(key) || (ctrlKey && /^[rlv0+=-]$/i.test(key));
/** Far more than any name, code or seed, and far less than a flood. */
const LONGEST_PASTE = 1000;

async function play(): Promise<void> {
  const box = element("screen");
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const terminal = await openScreen(box);
  const sizeOf = (): { columns: number; rows: number } => ({ columns: terminal.cols, rows: terminal.rows });
  fit(terminal, box, isTouch);

  const wish = new URLSearchParams(box.dataset.wish);
  let isStale = false;
  const line = new Line({
    query: () => new URLSearchParams([...wish, ["size", `${terminal.cols}x${terminal.rows}`], ["bar", `${isTouch}`]]),
    opened() {
      isStale = true;
      line.post({ type: "size", ...sizeOf() });
      if (!isTouch) terminal.focus();
      // A seed or a language is asked for once. After that, coming back means going on.
      if (location.pathname === "/") history.replaceState(null, "", "/");
      for (const name of ["seed", "lang"]) wish.delete(name);
    },
    output(bytes) {
      // The last picture stays until there is a new one.
      if (isStale) terminal.write("\x1bc");
      isStale = false;
      terminal.write(bytes);
    },
    message(message) {
      if (message.type === "chrome") {
        document.body.classList.toggle("light", message.light);
        Object.assign(element("share"), { hidden: message.ended === null, href: message.ended ?? "" });
        if (isTouch) bar.show(message);
      } else if (message.type === "bye") {
        terminal.write("\x1bc\x1b[?25l");
        bar.show({ buttons: [], typing: false });
      }
    },
  });
  const bar = new Bar((input) => line.send(input));
  const type = (text: string): void => void (text.length <= LONGEST_PASTE && line.send({ type: "keys", text }));

  terminal.onData(type);
  terminal.onResize(() => line.post({ type: "size", ...sizeOf() }));
  terminal.attachCustomKeyEventHandler((event) => !isBrowsersKey(event));
  hearTouches(terminal, box, type);
  new ResizeObserver(() => fit(terminal, box, isTouch)).observe(box);
  box.addEventListener("contextmenu", (event) => event.preventDefault());
  if (isTouch) terminal.textarea?.setAttribute("inputmode", "none");
  // A key with nothing in focus is meant for the game, as with a tablet's keyboard.
  addEventListener("keydown", ({ target, key }) => target === document.body && key !== "Tab" && terminal.focus());
}

void play();
