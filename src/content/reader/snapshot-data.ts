import { valueOf } from "../problems.js";
import { writeSnapshot } from "../snapshot.js";
import { readContent } from "./content.js";

/** For the build, which fails here if the game's data has a mistake. */
export function snapshotData(dataDir: string, folder: string): void {
  writeSnapshot(folder, dataDir, valueOf(readContent(dataDir)));
}
