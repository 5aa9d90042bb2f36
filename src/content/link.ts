import * as wholeReader from "./reader/index.js";
import type { ContentLists } from "./tables.js";

/** How the source reaches the reader. The build puts link.bundled.ts in this file's place. */
export interface Link {
  reader(): typeof wholeReader;
  /** The game's own data, if it is already known to be sound. */
  checked(dataDir: string): ContentLists | null;
}

export const link: Link = { reader: () => wholeReader, checked: () => null };
