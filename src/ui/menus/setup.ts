// The two things to pick before a run besides its hero: a rank, and a relic to start with.

import { describeRank, describeRelic, nameOf } from "../../text/index.js";
import type { Canvas, Key, Line, Screen, Ui } from "../app/index.js";
import { relicSprite } from "../art/index.js";
import { Browser, type BrowserItem, drawPage, moveHint } from "../widgets/index.js";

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
  const { t, say, content } = ui;
  const names = [t("menu.rank.plain"), ...[...content.ranks.values()].map(({ name }) => t.words(name))];
  const items = names.map((name, rank): BrowserItem => {
    const { title, facts } = describeRank(say, rank);
    const [own = t("menu.rank.plain.about"), ...lower] = facts;
    const head: Line[] = [
      { text: title, style: { fg: "title", bold: true } },
      { text: own, style: "strong" },
      ...(rank > top ? [{ text: t("menu.rank.locked", { rank: rank - 1 }), style: "warning" } as const] : []),
    ];
    const body = lower.length > 0 ? [{ text: t("menu.rank.lower"), style: "dim" } as const, ...lower] : [];
    return {
      label: `${String(rank).padStart(2)} ${name}`,
      disabled: rank > top,
      choose: () => choose(rank),
      about: () => ({ head, body }),
    };
  });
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
