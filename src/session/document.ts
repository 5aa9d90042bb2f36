// A document is a JSON file with a spare copy. Each copy is replaced whole and synced before the next is touched,
// so at every instant one of them would outlive a power cut.

import { decode, encode, type Format, type Versioned } from "./formats/format.js";
import { type Flaw, type Notice, SaveError } from "./formats/model.js";
import { type Change, pathIn, readText, type Store, unusedName } from "./store.js";

/** In the order in which they are tried. Only 1.0.0 wrote the second and third. */
const COPIES = ["", ".next", ".previous", ".safe"];

export interface Loaded<T> {
  value: T | null;
  /** What would set any damage aside and put the good copy in its place, and what the player should hear of that. */
  repairs: Change[];
  notice: Notice | null;
}

/** Reads the newest good copy, and writes nothing. Throws `SaveError` if the file must be left alone. */
export async function loadDocument<T>(
  store: Store,
  name: string,
  format: Format<T>,
  amend?: (file: Versioned) => unknown,
): Promise<Loaded<T>> {
  const file = pathIn(store, name);
  const repairs: Change[] = [];
  let damage: { aside: string; flaw: Flaw } | null = null;
  for (const copy of COPIES.map((suffix) => name + suffix)) {
    const text = await readText(store, copy);
    if (text === null) continue;
    const decoded = decode(format, text, amend);
    if (decoded.kind === "newer") throw new SaveError("newer", file);
    // `.next` is a write that was under way, whole or torn, and so no sign of damage.
    const isNext = copy.endsWith(".next");
    if (decoded.kind === "good") {
      if (copy === name || (isNext && !damage)) return { value: decoded.value, repairs, notice: null };
      repairs.push({ type: "replace", name, data: text });
      return {
        value: decoded.value,
        repairs,
        notice: { code: "recovered", file, aside: "", flaw: "missing", ...damage },
      };
    }
    if (isNext) continue;
    const aside = await unusedName(store, (n) => `${copy}.damaged-${n}`);
    repairs.push({ type: "move", name: copy, to: aside });
    damage ??= { aside: pathIn(store, aside), flaw: decoded.flaw };
  }
  return { value: null, repairs, notice: damage && { code: "damaged", file, ...damage } };
}

export function writeDocument<T>(name: string, format: Format<T>, value: T): Change[] {
  const data = encode(format, value);
  return [
    { type: "replace", name, data },
    { type: "remove", name: `${name}.next` },
    { type: "remove", name: `${name}.previous` },
    { type: "replace", name: `${name}.safe`, data },
  ];
}

/** The main file goes last, or an older copy could come back in its place. */
export function removeDocument(name: string): Change[] {
  return COPIES.toReversed().map((suffix) => ({ type: "remove", name: name + suffix }));
}
