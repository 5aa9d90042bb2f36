import { clamp } from "../../lib/index.js";
import {
  type Action,
  actionsOf,
  type Canvas,
  type Key,
  groupsFrom,
  KEY_GROUPS,
  type KeyGroup,
  widthOf,
  keyLabel,
  type Line,
  padEnd,
  type Screen,
  type Span,
  type Ui,
} from "../app/index.js";
import { drawPage, type Hint, isNarrow, Menu, type MenuItem } from "../widgets/index.js";

/** Each action has room for this many keys. */
const PLACES = 3;
const PLACE_WIDTH = 10;
/** From this width, the groups have a column of their own. */
const GROUPED_WIDTH = 94;

interface Row extends MenuItem {
  action?: Action;
  group?: KeyGroup;
}

/** Rebinds keys: one row for each action, one column for each of its keys. */
export class KeysScreen implements Screen {
  private readonly menu = new Menu(() => this.rows(), { previews: true });
  private place = 0;
  private groupWidth = 0;
  private waitingFor: Action | null = null;
  private remark: Line = "";

  constructor(private readonly ui: Ui) {}

  draw(canvas: Canvas): void {
    const { ui } = this;
    const { t } = ui;
    const hints: Hint[] = [
      [["up", "down", "left", "right"], t("menu.move"), "keyboard"],
      ["confirm", t("settings.change")],
      ["unbind", t("settings.keys.clear")],
      ["back", t("menu.back")],
    ];
    const group = this.menu.selected?.group;
    const title = group ? `${t("settings.keys")}: ${t(`action.group.${group}`)}` : t("settings.keys");
    const inside = drawPage(canvas, ui, title, hints, { most: { width: 110, height: 56 } });
    const foot = inside.height - (isNarrow(inside) ? 3 : 2);
    this.groupWidth =
      inside.width < GROUPED_WIDTH ? 0 : 2 + Math.max(...KEY_GROUPS.map((each) => widthOf(t(`action.group.${each}`))));
    this.menu.draw(inside.region(0, 0, inside.width, foot));
    const question = this.waitingFor && t("settings.keys.ask", { action: t(`action.${this.waitingFor}`) });
    inside.paragraph(foot, question ?? this.remark, "accent");
  }

  get keys(): Screen["keys"] {
    return this.waitingFor ? [] : ["rebinding", "menu"];
  }

  onKey(key: Key): void {
    const { action } = key;
    this.remark = "";
    if (this.waitingFor) this.bind(this.waitingFor, key.name.toLowerCase());
    else if (action === "back") this.ui.close(this);
    else if (action === "unbind") this.unbind();
    else if (action === "left" || action === "right")
      this.place = clamp(this.place + (action === "left" ? -1 : 1), 0, PLACES - 1);
    else this.menu.onKey(key);
  }

  onClick(): boolean {
    const wasWaiting = this.waitingFor !== null;
    this.waitingFor = null;
    return wasWaiting;
  }

  private rows(): Row[] {
    const { t } = this.ui;
    const actions = groupsFrom("move", "floor", "battle", "common").flatMap((group) =>
      actionsOf(group).map((action, index) => ({ group, action, index })),
    );
    const rows = actions.map(({ group, action, index }, row): Row => ({
      action,
      group,
      label: [
        {
          text: padEnd(index === 0 && this.groupWidth > 0 ? t(`action.group.${group}`) : "", this.groupWidth),
          style: "title",
        },
        t(`action.${action}`),
      ],
      detail: this.places(action, row === this.menu.index),
      choose: () => (this.waitingFor = action),
      clickDetail: (x) => {
        this.place = Math.min(PLACES - 1, Math.floor(x / PLACE_WIDTH));
        this.waitingFor = action;
      },
    }));
    return [...rows, { label: t("settings.keys.reset"), choose: () => this.ui.changeSettings({ keys: {} }) }];
  }

  private places(action: Action, selected: boolean): Span[] {
    const keys = this.ui.keymap.keysOf(action);
    return Array.from({ length: PLACES }, (_, place) => {
      const key = keys[place];
      const label = key === undefined ? "·" : keyLabel(key, this.ui.ascii);
      if (!selected || place !== this.place)
        return { text: padEnd(` ${label}`, PLACE_WIDTH), style: key ? "key" : "faint" };
      return { text: padEnd(`[${this.waitingFor ? "   " : label}]`, PLACE_WIDTH), style: "title" };
    });
  }

  private bind(action: Action, key: string): void {
    const { ui } = this;
    const { t, keymap } = ui;
    this.waitingFor = null;
    if (key === "escape" || key === "right-click") return;
    const rivals = keymap.rivals(action, key).map((rival) => `"${t(`action.${rival}`)}"`);
    const clash = { key: keyLabel(key, ui.ascii), actions: t.list(rivals) };
    const keys = keymap.withKey(action, this.place, key);
    if (keys) ui.changeSettings({ keys });
    if (rivals.length > 0) this.remark = keys ? t("settings.keys.taken", clash) : t("settings.keys.needed", clash);
  }

  private unbind(): void {
    const action = this.menu.selected?.action;
    if (!action) return;
    const keys = this.ui.keymap.withoutKey(action, this.place);
    if (keys) this.ui.changeSettings({ keys });
    else this.remark = this.ui.t("settings.keys.last");
  }
}
