import defaults from "../../../data/ui/keys.json" with { type: "json" };
import { getOrCreate } from "../../lib/index.js";

export type KeyGroup = keyof typeof defaults;
/** An action's name is unique among all groups, and is what a player's own bindings are stored under. */
export type Action = { [Group in KeyGroup]: keyof (typeof defaults)[Group] }[KeyGroup];
export type Bindings = Readonly<Record<string, readonly string[]>>;

export const KEY_GROUPS = Object.keys(defaults) as KeyGroup[];
/** They belong to the terminal, and cannot be given to an action. */
export const RESERVED_KEYS: readonly string[] = ["ctrl-c", "ctrl-l", "ctrl-z", "ctrl-s", "ctrl-q"];

const DEFAULT_KEYS = Object.assign({}, ...Object.values(defaults)) as Record<Action, string[]>;
const ON_THE_MAP: readonly KeyGroup[] = ["move", "floor"];

export function actionsOf(group: KeyGroup): Action[] {
  return Object.keys(defaults[group]) as Action[];
}

/** Every group, these first. */
export function groupsFrom(...first: KeyGroup[]): KeyGroup[] {
  return [...new Set([...first, ...KEY_GROUPS])];
}

/** The default keys with a player's own laid over them. */
export class Keymap {
  private readonly meanings = new Map<KeyGroup, Map<string, Action>>();

  constructor(private readonly own: Bindings) {}

  /** An action's first key, as printed on the keyboard. */
  labelOf(action: Action, ascii: boolean): string {
    return keyLabel(this.keysOf(action)[0] ?? "", ascii);
  }

  keysOf(action: Action): readonly string[] {
    const own = this.own[action];
    return own?.length ? own : DEFAULT_KEYS[action];
  }

  /** Looks through the groups in order, then through the common keys. Caps Lock makes no difference. */
  actionOf(key: string, groups: readonly KeyGroup[]): Action | null {
    const spellings = key.length === 1 ? [key, key.toLowerCase(), key.toUpperCase()] : [key];
    const actions = spellings.flatMap((each) =>
      [...groups, "common" as const].flatMap((group) => this.meaningsIn(group).get(each) ?? []),
    );
    // A key that the player bound wins over a common default, which a later version may have put on it.
    const isLeftAlone = (action: Action): boolean => action in defaults.common && !this.own[action]?.length;
    const [first] = actions;
    const chosen = first && isLeftAlone(first) ? (actions.find((action) => this.own[action]?.length) ?? first) : first;
    // Whatever was rebound, there is a way out.
    return chosen ?? (key === "escape" ? "back" : null);
  }

  isBound(key: string): boolean {
    return this.actionOf(key, KEY_GROUPS) !== null;
  }

  /** Other actions that have this key somewhere that `action` is also live. */
  rivals(action: Action, key: string): Action[] {
    const home = KEY_GROUPS.find((group) => action in defaults[group]) as KeyGroup;
    return KEY_GROUPS.filter((group) => meet(home, group))
      .flatMap(actionsOf)
      .filter((other) => other !== action && this.keysOf(other).includes(key));
  }

  /**
   * The bindings with `key` in one of an action's places. A rival loses the key, and gets the replaced one
   * if it has no other. Null if a rival would be left with none.
   */
  withKey(action: Action, place: number, key: string): Record<string, string[]> | null {
    const keys = this.keysOf(action);
    const replaced = keys[place];
    const changes: Record<string, string[]> = { [action]: [...new Set(keys.toSpliced(place, 1, key))] };
    for (const rival of replaced === key ? [] : this.rivals(action, key)) {
      const left = this.keysOf(rival).filter((other) => other !== key);
      if (left.length > 0) changes[rival] = left;
      else if (replaced && this.rivals(rival, replaced).every((other) => other === action)) changes[rival] = [replaced];
      else return null;
    }
    return this.changed(changes);
  }

  /** Null if it is the action's only key. */
  withoutKey(action: Action, place: number): Record<string, string[]> | null {
    const left = this.keysOf(action).toSpliced(place, 1);
    return left.length > 0 ? this.changed({ [action]: left }) : null;
  }

  /** Of two actions with one key, the first has it. */
  private meaningsIn(group: KeyGroup): Map<string, Action> {
    const pairs = (): [string, Action][] =>
      actionsOf(group).flatMap((action) => this.keysOf(action).map((key): [string, Action] => [key, action]));
    return getOrCreate(this.meanings, group, () => new Map(pairs().reverse()));
  }

  /** Only what differs from the defaults is kept, so that later defaults reach the player. */
  private changed(changes: Bindings): Record<string, string[]> {
    const all = Object.entries({ ...this.own, ...changes });
    const own = all.filter(([action, keys]) => String(keys) !== String(DEFAULT_KEYS[action as Action]));
    return Object.fromEntries(own.map(([action, keys]) => [action, [...keys]]));
  }
}

/** Whether one screen may listen to both groups. Every screen off the map uses the menu keys. */
function meet(a: KeyGroup, b: KeyGroup): boolean {
  if (a === b || a === "common" || b === "common") return true;
  if (ON_THE_MAP.includes(a) || ON_THE_MAP.includes(b)) return ON_THE_MAP.includes(a) && ON_THE_MAP.includes(b);
  return a === "menu" || b === "menu";
}

const LABELS: Readonly<Record<string, string>> = { escape: "Esc", pageup: "PgUp", pagedown: "PgDn", delete: "Del" };
const ARROWS: Readonly<Record<string, string>> = { up: "↑", down: "↓", left: "←", right: "→" };

/** A key as it is printed on a keyboard. */
export function keyLabel(key: string, ascii: boolean): string {
  if (key.length === 1) return key;
  if (!ascii && Object.hasOwn(ARROWS, key)) return ARROWS[key] as string;
  return Object.hasOwn(LABELS, key)
    ? (LABELS[key] as string)
    : key.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
