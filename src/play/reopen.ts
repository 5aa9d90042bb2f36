import { existsSync } from "node:fs";
import { loadContent } from "../content/index.js";
import { type Content, legalCommands, viewOf } from "../core/index.js";
import {
  encode,
  type Notice,
  type Pack,
  reasonOf,
  RUN_FORMAT,
  type RunSave,
  SaveError,
  type Vault,
} from "../storage/index.js";
import { refit } from "./refit.js";

export interface Edition {
  content: Content;
  pack: Pack | null;
}

export interface Reopened {
  content: Content;
  save: RunSave;
  /** For a player who goes on with it. */
  notices: Notice[];
}

/** Finds the content that a saved run belongs to, and fits the run to it. Throws `ContentError` or `SaveError`. */
export function reopen(vault: Vault, stored: RunSave, current: Edition): Reopened {
  const notices: Notice[] = [];
  const { content, pack } = editionOf(stored, current, notices);
  const save = { ...structuredClone(stored), info: { ...stored.info, pack } };
  try {
    const removed = content.id === save.content ? null : refit(content, save.state);
    viewOf(content, save.state);
    legalCommands(content, save.state);
    if (removed?.length) vault.write(`run.json.before-${content.id}`, encode(RUN_FORMAT, stored));
    if (removed) notices.push({ code: "data-changed", removed });
    return { content, save, notices };
  } catch (error) {
    throw new SaveError("unplayable", vault.run.path, reasonOf(error));
  }
}

/** A run keeps to its own pack, or to having none. If its folder is gone, the pack in use may be that one, moved. */
function editionOf({ info: { pack }, content: id }: RunSave, current: Edition, notices: Notice[]): Edition {
  if (pack?.dir === current.pack?.dir) return current;
  if (pack && existsSync(pack.dir)) return { content: loadContent({ pack: pack.dir }), pack };
  if (pack && current.pack && (current.pack.name === pack.name || current.content.id === id)) return current;
  if (pack) notices.push({ code: "pack-missing", file: pack.dir });
  return { content: current.pack ? loadContent() : current.content, pack };
}
