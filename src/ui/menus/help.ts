import { MARK, RISKS, TILE } from "../../core/index.js";
import { describeFavour, EXPLAINED_STATS, explainStat } from "../../text/index.js";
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
  truncate,
  type Ui,
  widthOf,
} from "../app/index.js";
import { drawPage, drawTabs, Pager } from "../widgets/index.js";

const TABS = ["keys", "rules", "map", "stats"] as const;

const LEGEND = [
  ["party", MARK.party, "hero"],
  ["pack", "a-Z", "foe"],
  ["gate", MARK.gate, "gate"],
  ["food", MARK.food, "food"],
  ["gear", MARK.gear, "item"],
  ["supply", MARK.supply, "item"],
  ["gold", MARK.gold, "gold"],
  ["shot", MARK.shot, "fire"],
  ["spentTrap", MARK.spentTrap, "dim"],
  ["wall", TILE.wall, "wall"],
  ["floor", TILE.floor, "floor"],
  ["door", TILE.door, "door"],
  ["rubble", TILE.rubble, "floor"],
  ["pit", TILE.pit, "pit"],
] as const;

export class HelpScreen implements Screen {
  private readonly pager = new Pager();
  private tab = 0;

  constructor(private readonly ui: Ui) {}

  draw(canvas: Canvas): void {
    const { ui } = this;
    const { t } = ui;
    const inside = drawPage(canvas, ui, t("menu.help"), [
      [["up", "down"], t("help.scroll")],
      ["next-tab", t("help.turn")],
      ["back", t("menu.back")],
    ]);
    drawTabs(
      inside,
      TABS.map((tab) => t(`help.tab.${tab}`)),
      this.tab,
      (tab) => this.turnTo(tab),
    );
    const body = inside.region(0, 1);
    const pages = { keys: keysPage, rules: rulesPage, map: mapPage, stats: statsPage };
    this.pager.draw(body, pages[TABS[this.tab] ?? "keys"](ui, body.width - 2));
  }

  onKey(key: Key): void {
    const { action } = key;
    if (action === "back" || action === "help" || action === "confirm") this.ui.close(this);
    else if (action === "next-tab" || action === "right") this.turnTo(this.tab + 1);
    else if (action === "previous-tab" || action === "left") this.turnTo(this.tab + TABS.length - 1);
    else this.pager.onKey(key);
  }

  private turnTo(tab: number): void {
    this.tab = tab % TABS.length;
    this.pager.top = 0;
  }
}

/** The keys as they are bound now, those for the situation at hand first. */
function keysPage(ui: Ui, width: number): Line[] {
  const { t, keymap, ascii } = ui;
  const mode = ui.player.run?.view.mode;
  const first: KeyGroup[] = mode === "battle" ? ["battle", "common"] : ["floor", "move", "battle", "common"];
  const entry = (keys: string, meaning: string): Line => [{ text: `${padEnd(keys, 11)} `, style: "key" }, meaning];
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

function rulesPage(ui: Ui): Line[] {
  const { t } = ui;
  const { rules } = ui.content;
  const risks = RISKS.map((risk): Line => {
    const { chance, factor } = rules.risks[risk];
    const odds = padEnd(t(`terms.risk.${risk}`), 7) + padEnd(`${chance}%`, 5) + padEnd(`x${factor}`, 6);
    return [{ text: odds, style: risk }, t(`help.risk.${risk}`, { focus: rules.battle.focus })];
  });
  return [
    heading(t("help.goal.title")),
    t("help.goal"),
    heading(t("help.risk.title")),
    ...risks,
    t("help.risk.statuses", { percent: rules.battle.statuses.safeChance }),
    heading(t("help.relics.title")),
    t("help.relics", { key: ui.keyLabel("relics"), held: rules.relics.held }),
    heading(t("about.favour")),
    ...describeFavour({ t, content: ui.content }, { value: 0, max: 0, purse: null }).facts,
    heading(t("help.intent.title")),
    t("help.intent"),
    heading(t("help.troops.title")),
    t("help.troops", { advantage: rules.troops.advantage }),
    heading(t("help.wounds.title")),
    t("help.wounds", { percent: rules.battle.getUpHp, turns: rules.battle.turnLimit }),
    heading(t("help.stats.title")),
    t("help.stats", { key: ui.keyLabel("inspect") }),
    heading(t("help.belly.title")),
    t("help.belly", { damage: rules.belly.starveDamage, radius: rules.floor.searchRadius }),
  ];
}

function mapPage({ t, ascii, content }: Ui, width: number): Line[] {
  const entry = (glyph: string, style: Color, meaning: string): Line => [{ text: padEnd(glyph, 4), style }, meaning];
  const marks = LEGEND.map(([name, glyph, color]) => entry(glyph, color, t(`help.map.${name}`)));
  const traps = [...content.traps.values()].map((trap) =>
    entry(ascii ? MARK.trap : trap.glyph, "trap", t.words(trap.name)),
  );
  return ["", ...inColumns(marks, width), "", heading(t("help.traps")), ...inColumns(traps, width)];
}

function statsPage({ t, say }: Ui): Line[] {
  const width = Math.max(...EXPLAINED_STATS.map((stat) => widthOf(t(`terms.stat.${stat}`)))) + 2;
  const rows = EXPLAINED_STATS.map((stat): Line => [
    { text: padEnd(t(`terms.stat.${stat}`), width), style: "strong" },
    explainStat(say, stat),
  ]);
  return ["", ...rows, "", t("help.tier")];
}

function heading(text: string): Line {
  return { text, style: { fg: "title", bold: true } };
}

/** Two columns, read downwards. */
function inColumns(entries: readonly Line[], width: number): Line[] {
  const half = width >> 1;
  const rows = Math.ceil(entries.length / 2);
  const cell = (line: Line = ""): Span[] => spansOf(truncate(line, half - 2));
  return entries.slice(0, rows).map((entry, row) => {
    const left = cell(entry);
    return [" ", ...left, " ".repeat(half - 1 - widthOf(left)), ...cell(entries[rows + row])];
  });
}
