// The two things to pick before a run besides its hero: a rank, and a relic to start with.

import { describeRelic, nameOf } from "../../text/index.js";
import type { Canvas, Key, Line, Screen, Ui } from "../app/index.js";
import { relicSprite } from "../art/index.js";
import { Browser, type BrowserItem, drawPage, hanging, moveHint } from "../widgets/index.js";

const LIST_WIDTH = 30;

/** Closes once a line is chosen. */
class Picker implements Screen {
  private readonly browser: Browser;

  constructor(
    private readonly ui: Ui,
    private readonly title: string,
    items: readonly BrowserItem[],
    current: number,
  ) {
    const closing = items.map((item) => ({ ...item, choose: () => (ui.close(this), item.choose?.()) }));
    this.browser = new Browser(() => closing);
    this.browser.menu.index = current;
  }

  draw(canvas: Canvas): void {
    const { ui } = this;
    const { t } = ui;
    const page = drawPage(
      canvas,
      ui,
      this.title,
      [moveHint(ui), ["confirm", t("frame.choose")], ["look-up", t("frame.look-up")], ["back", t("menu.back")]],
      { most: { width: 120, height: 36 } },
    );
    this.browser.draw(page, LIST_WIDTH);
  }

  onKey(key: Key): void {
    if (key.action === "back") this.ui.close(this);
    else this.browser.onKey(key);
  }
}

/** Those above `top` can be read, but not chosen. */
export function pickRank(ui: Ui, current: number, top: number, choose: (rank: number) => void): void {
  const { t, content } = ui;
  const rules = [...content.ranks.values()].map(({ name, text }) => ({ name: t.words(name), text: t.words(text) }));
  const items = [{ name: t("menu.rank.plain"), text: t("menu.rank.plain.about") }, ...rules].map(
    ({ name, text }, rank): BrowserItem => {
      const head: Line[] = [
        { text: `${t("road.rank", { rank })}: ${name}`, style: { fg: "title", bold: true } },
        { text, style: "strong" },
        ...(rank > top ? [{ text: t("menu.rank.locked", { rank: rank - 1 }), style: "warning" } as const] : []),
      ];
      const lower = rules
        .slice(0, Math.max(0, rank - 1))
        .map((rule, at) => ({ ...rule, rank: at + 1 }))
        .reverse();
      const body = (width: number): Line[] => [
        ...(lower.length > 0 ? [{ text: t("menu.rank.lower"), style: "dim" } as const] : []),
        ...lower.flatMap((rule) =>
          hanging({ text: `${String(rule.rank).padStart(2)} `, style: "accent" }, rule.text, width),
        ),
      ];
      return {
        label: `${String(rank).padStart(2)} ${name}`,
        disabled: rank > top,
        choose: () => choose(rank),
        about: () => ({ head, body }),
      };
    },
  );
  ui.push(new Picker(ui, t("menu.rank.title"), items, current));
}

export function pickRelic(
  ui: Ui,
  current: string | undefined,
  open: readonly string[],
  choose: (relic?: string) => void,
): void {
  const { t, say, content } = ui;
  const terms: Line = { text: t("menu.relic.terms"), style: "dim" };
  const none: BrowserItem = {
    label: t("menu.relic.none"),
    choose: () => choose(),
    about: () => ({ head: [t("menu.relic.none.about")], body: [terms] }),
  };
  const relics = open.map((id): BrowserItem => ({
    label: nameOf(say, "relics", id),
    choose: () => choose(id),
    about() {
      const { title, kind, facts } = describeRelic(say, id);
      const head: Line[] = [
        { text: title, style: { fg: "title", bold: true } },
        { text: kind, style: "dim" },
      ];
      return { picture: relicSprite(content, id), head, body: [...facts, terms] };
    },
  }));
  ui.push(new Picker(ui, t("menu.relic.title"), [none, ...relics], open.indexOf(current ?? "") + 1));
}
