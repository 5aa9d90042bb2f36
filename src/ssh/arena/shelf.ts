import { sum } from "../../lib/index.js";
import { reasonOf, type Store } from "../../storage/index.js";
import type { Log } from "../log.js";

/** A disk gives a file whole blocks, so a heap of tiny ones is not free. */
const BLOCK = 4096;

/** A list that states none is of version 1. */
const VERSION = 1;

interface Item {
  name: string;
  bytes: number;
}

/**
 * Keeps what is written to `folder` within `limit` bytes, by removing the oldest; 0 is no limit. Each file is noted in
 * a list as it is written, and only those are ever removed, so whatever was stored with no limit in force stays.
 */
export function withShelf(store: Store, folder: "runs" | "crashes", limit: number, log: Log): Store {
  if (!limit) return store;
  const list = `${folder}.list`;
  // A damaged list must not be able to name a file elsewhere.
  const line = new RegExp(`^(\\d+) (${folder}/[\\w-]+\\.\\w+)$`, "gm");

  const makeRoom = (fresh: Item): void => {
    const listed = store.read(list) ?? "";
    if (Number(/^version (\d+)$/m.exec(listed)?.[1]) > VERSION) throw new Error("it is from a newer version");
    const items = [...listed.matchAll(line)]
      .map(([, bytes, name = ""]) => ({ name, bytes: Number(bytes) }))
      .filter(({ name }) => name !== fresh.name)
      .concat(fresh);
    let excess = sum(items, ({ bytes }) => bytes) - limit;
    const [gone, kept] = [new Set<string>(), [] as Item[]];
    for (const item of items) {
      // A run's record and replay go together, and the newest run stays whatever its size.
      if (excess > 0 && stemOf(item) !== stemOf(fresh)) gone.add(stemOf(item));
      if (gone.has(stemOf(item))) {
        store.remove(item.name);
        excess -= item.bytes;
      } else kept.push(item);
    }
    store.replace(list, `version ${VERSION}\n${kept.map(({ name, bytes }) => `${bytes} ${name}\n`).join("")}`);
  };

  return {
    ...store,
    replace(name, text, lasting) {
      try {
        // Listed first, so that a death in between leaves no file that the limit does not know of.
        if (name.startsWith(`${folder}/`))
          makeRoom({ name, bytes: Math.ceil(Buffer.byteLength(text) / BLOCK) * BLOCK });
      } catch (error) {
        // A run's score is saved after its record, and must not wait on housekeeping.
        log("cannot-write", { file: store.pathOf(list), error: reasonOf(error) });
      }
      store.replace(name, text, lasting);
    },
  };
}

function stemOf({ name }: Item): string {
  return name.slice(0, name.lastIndexOf("."));
}
