import { join, resolve } from "node:path";
import type { Command } from "commander";
import { defaultSaveDir } from "../node/index.js";
import { isAddressRange, ServeError, StoreAway } from "../server/index.js";
import type { Translator } from "../text/index.js";
import { badUsage, Failure } from "./failure.js";
import { type SharedFlags, someText } from "./flags.js";

/** Where a server keeps its world. */
export interface StoreFlags extends SharedFlags {
  database?: string;
}

export function addDatabaseFlag(command: Command, t: Translator): Command {
  return command.option("--database <url>", t("serve.flag.database"), someText(t, "--database"));
}

/** With commas between, or the flag given again. */
export function addressRanges(t: Translator, flag: string): (list: string, earlier?: string[]) => string[] {
  return (list, earlier = []) => {
    const given = list.split(",").map((range) => range.trim());
    const value = given.find((range) => !isAddressRange(range));
    if (value !== undefined) throw badUsage(t("serve.error.bad-range", { flag, value }));
    return [...earlier, ...given];
  };
}

export function databaseOf({ database }: StoreFlags): string | undefined {
  return (database ?? process.env.COLOSSEUM_DATABASE_URL)?.trim() || undefined;
}

export function folderOf({ saveDir }: StoreFlags): string {
  return resolve(join(saveDir ?? defaultSaveDir(), "server"));
}

export async function explainingStore<T>(t: Translator, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof StoreAway) throw new Failure(t("serve.error.away", { detail: error.message }));
    if (!(error instanceof ServeError)) throw error;
    throw new Failure(t(`serve.error.${error.code}`, { subject: error.subject, detail: error.detail }));
  }
}
