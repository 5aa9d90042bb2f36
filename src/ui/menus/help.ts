import { MARK, RISKS, TILE } from "../../core/index.js";
import {
  describeFavour,
  describeTrap,
  type Description,
  EXPLAINED_STATS,
  explainStat,
  glossary,
  joinFacts,
  summary,
} from "../../text/index.js";
import {
  actionsOf,
  type Canvas,
  type Color,
  groupsFrom,
  type Key,
  type KeyGroup,
  keyLabel,
  type Line,
  padEnd,
  type Screen,
  type Span,
  spansOf,
  type Ui,
  widthOf,
} from "../app/index.js";
import { drawPage, hanging, type Hint, Pager, type Tabs, turnTabs } from "../widgets/index.js";
import { BRAZIER, SCENERY, showsScenery, wallGlyphs } from "../run/floor/terrain.js";

const TABS = ["keys", "rules", "map", "stats", "words"] as const;
/** The least width of a column of keys. */
const COLUMN = 36;

const LEGEND = [
  ["party", MARK.party, "hero"],
  ["pack", "a-Z", "foe"],
  ["asleep", "z", "info"],
  ["gate", MARK.gate, "gate"],
  ["event", MARK.event, "purple"],
  ["food", MARK.food, "food"],
  ["gear", MARK.gear, "item"],
  ["supply", MARK.supply, "item"],
  ["gold", MARK.gold, "gold"],
  ["shot", MARK.shot, "fire"],
  ["spentTrap", MARK.spentTrap, "dim"],
  ["brazier", BRAZIER, "fire"],
  ["floor", "·", "floor"],
  ["door", TILE.door, "door"],
  ["rubble", TILE.rubble, "floor"],
  ["pit", TILE.pit, "pit"],
  ["minimap", "▀▄█", "remembered"],
] as const;

export class HelpScreen implements Screen {
  private readonly pager = new Pager();
  private tab = 0;

  constructor(private readonly ui: Ui) {}

  private get tabs(): Tabs {
    const labels = TABS.map((tab) => this.ui.t(`help.tab.${tab}`));
    return { labels, current: this.tab, choose: (tab) => ([this.tab, this.pager.top] = [tab, 0]) };
  }

  draw(canvas: Canvas): void {
    const { ui, tabs } = this;
    const { t } = ui;
    const hints: Hint[] = [
      [["up", "down"], t("help.scroll"), "keyboard"],
      ["next-tab", t("help.turn"), "keyboard"],
      ["look-up", t("frame.look-up")],
      ["back", t("menu.back")],
    ];
    const page = drawPage(canvas, ui, t("menu.help"), hints, { tabs, most: { width: 120, height: 56 } });
    const pages = { keys: keysPage, rules: rulesPage, map: mapPage, stats: statsPage, words: wordsPage };
    this.pager.draw(page, (width) => pages[TABS[this.tab] ?? "keys"](ui, width, canvas));
  }

  onKey(key: Key): void {
    const { action } = key;
    if (action === "back" || action === "help" || action === "confirm") this.ui.close(this);
    else if (!turnTabs(this.tabs, key)) this.pager.onKey(key);
  }
}

/** The keys as they are bound now, those for the situation at hand first. */
function keysPage(ui: Ui, width: number): Line[] {
  const { t, keymap, ascii } = ui;
  const mode = ui.player.run?.view.mode;
  const first: KeyGroup[] = mode === "battle" ? ["battle", "common"] : ["floor", "move", "battle", "common"];
  const entry = (keys: string, meaning: string): Entry => [{ text: padEnd(keys, 9), style: "key" }, meaning];
  const sections = groupsFrom(...first).flatMap((group) => {
    const entries = actionsOf(group).map((action) =>
      entry(
        keymap
          .keysOf(action)
          .map((key) => keyLabel(key, ascii))
          .join(" "),
        t(`action.${action}`),
      ),
    );
    return [heading(t(`action.group.${group}`)), ...inColumns(entries, width)];
  });
  const reserved = (["ctrl-c", "ctrl-l", "ctrl-z"] as const).filter((key) => key !== "ctrl-z" || ui.host.suspend);
  const terminal = reserved.map((key) => entry(keyLabel(key, ascii), t(`help.${key}`)));
  return [
    ...sections,
    heading(t("help.terminal")),
    ...inColumns([...terminal, entry(t("help.mouse"), t("help.mouse.does"))], width),
  ];
}

function rulesPage(ui: Ui, width: number): Line[] {
  const { t } = ui;
  const { rules } = ui.content;
  const risks = RISKS.flatMap((risk): Line[] => {
    const { chance, factor } = rules.risks[risk];
    const odds = padEnd(t(`terms.risk.${risk}`), 7) + padEnd(`${chance}%`, 5) + padEnd(`×${factor}`, 6);
    return hanging({ text: odds, style: risk }, t(`help.risk.${risk}`, { focus: rules.battle.focus }), width);
  });
  const section = (title: string): Line[] => ["", heading(title)];
  return [
    { text: t("help.words", { key: ui.keyLabel("look-up") }), style: "info" },
    ...section(t("help.goal.title")),
    t("help.goal"),
    ...section(t("help.risk.title")),
    ...risks,
    t("help.risk.statuses", { percent: rules.battle.statuses.safeChance }),
    ...section(t("help.relics.title")),
    t("help.relics", { key: ui.keyLabel("relics"), held: rules.relics.held }),
    ...section(t("about.favour")),
    ...describeFavour({ t, content: ui.content }, { value: 0, max: 0, purse: null }).facts,
    ...section(t("help.intent.title")),
    t("help.intent"),
    ...section(t("help.troops.title")),
    t("help.troops", { advantage: rules.troops.advantage }),
    ...section(t("help.wounds.title")),
    t("help.wounds", { percent: rules.battle.getUpHp, turns: rules.battle.turnLimit }),
    ...section(t("help.stats.title")),
    t("help.stats", { key: ui.keyLabel("inspect") }),
    ...section(t("help.belly.title")),
    t("help.belly", { damage: rules.belly.starveDamage, radius: rules.floor.searchRadius }),
  ];
}

function mapPage({ t, ascii, content, say }: Ui, width: number, canvas: Canvas): Line[] {
  const entry = (glyph: string, style: Color, meaning: string): Entry => [{ text: glyph, style }, meaning];
  const marks = LEGEND.map(([name, glyph, color]) => entry(glyph, color, t(`help.map.${name}`)));
  const walls = wallGlyphs(canvas).map((glyphs) => entry(glyphs, "wall", t("help.map.wall")));
  const scenery = [...SCENERY].map(([glyphs, name]) => entry(glyphs, "dim", t(`floor.scenery.${name}`)));
  const traps = [...content.traps.values()].map((trap) =>
    entry(ascii ? MARK.trap : trap.glyph, "trap", summary(firstFact(describeTrap(say, trap.id)))),
  );
  const signs = glossary(say)
    .filter(({ sort, spellings }) => sort === "symbol" && !LEGEND.some(([, glyph]) => glyph === spellings[0]))
    .map((term): Entry => [{ text: term.describe().title, style: "key" }, joinFacts(term.describe().facts)]);
  return [
    heading(t("help.tab.map")),
    ...inColumns([...marks, ...walls], width),
    ...(showsScenery(canvas) ? ["", heading(t("help.scenery")), ...inColumns(scenery, width)] : []),
    "",
    heading(t("help.traps")),
    ...table(traps, width),
    { text: t("glossary.means.lure"), style: "dim" },
    "",
    heading(t("help.signs")),
    ...table(signs, width),
  ];
}

function firstFact(about: Description): Description {
  return { ...about, facts: about.facts.slice(0, 1) };
}

function statsPage({ t, say }: Ui, width: number): Line[] {
  const rows = EXPLAINED_STATS.map((stat): Entry => [
    { text: t(`terms.stat.${stat}`), style: "strong" },
    explainStat(say, stat),
  ]);
  return ["", ...table(rows, width), "", t("help.tier")];
}

function wordsPage(ui: Ui, width: number): Line[] {
  const words = glossary(ui.say)
    .filter(({ sort }) => sort === "word" || sort === "element")
    .map((term) => term.describe())
    .sort((a, b) => (a.title.toLowerCase() < b.title.toLowerCase() ? -1 : 1))
    .map(({ title, facts }): Entry => [{ text: title, style: "strong" }, joinFacts(facts)]);
  const rows =
    width < COLUMN * 1.5 ? words.map(([word, meaning]): Line => [word, `: ${meaning}`]) : table(words, width);
  return [{ text: ui.t("help.words", { key: ui.keyLabel("look-up") }), style: "info" }, "", ...rows];
}

function heading(text: string): Line {
  return { text, style: { fg: "title", bold: true } };
}

/** A word or a key, and its meaning. */
type Entry = readonly [Span, string];

/** Each meaning wraps beside its word. */
function table(
  entries: readonly Entry[],
  width: number,
  words = Math.max(...entries.map(([word]) => widthOf(word))),
): Line[] {
  return entries.flatMap(([word, meaning]) => hanging({ ...word, text: padEnd(word.text, words + 2) }, meaning, width));
}

/** As many columns as there is room for, read downwards. */
function inColumns(entries: readonly Entry[], width: number): Line[] {
  const count = Math.max(1, Math.floor(width / COLUMN));
  const [each, long] = [Math.floor(width / count), Math.ceil(entries.length / count)];
  const words = Math.max(...entries.map(([word]) => widthOf(word)));
  const columns = Array.from({ length: count }, (_, x) =>
    table(entries.slice(x * long, (x + 1) * long), each - 2, words),
  );
  return Array.from({ length: Math.max(...columns.map((column) => column.length)) }, (_, y) =>
    columns.flatMap(({ [y]: cell = "" }) => [" ", ...spansOf(cell), " ".repeat(each - 1 - widthOf(cell))]),
  );
}
