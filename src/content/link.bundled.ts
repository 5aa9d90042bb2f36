import { createRequire } from "node:module";
import { join } from "node:path";
import type { Link } from "./link.js";
import { packageRoot } from "./root.js";
import { readSnapshot } from "./snapshot.js";

/** Keeps zod out of the launch: the reader is a bundle of its own, in CommonJS so that it can load late yet at once. */
export const link: Link = {
  reader: () => createRequire(import.meta.url)(join(packageRoot(), "dist", "reader.cjs")),
  checked: (dataDir) => readSnapshot(join(packageRoot(), "dist"), dataDir),
};
