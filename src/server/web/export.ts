import { Readable } from "node:stream";
import type { Account } from "../store/index.js";
import type { World } from "../world/index.js";

/** All that is kept of a player, as one JSON document. It is sent a file at a time, since replays add up. */
export async function exportOf(world: World, { id, name, keys, dailies, ban }: Account): Promise<ReadableStream> {
  const [names, shared] = await Promise.all([world.exportNames(id), world.sharedRunsOf(id)]);
  async function* parts(): AsyncGenerator<Buffer> {
    yield Buffer.from(`{"account":${JSON.stringify({ id, name, keys, dailies, ban, shared })},"files":[`);
    for (const [index, name] of names.entries()) {
      const encoding = name.endsWith(".replay") ? "base64" : "utf8";
      const data = Buffer.from((await world.filesOf(id).read(name)) ?? []).toString(encoding);
      yield Buffer.from(`${index > 0 ? "," : ""}\n${JSON.stringify({ name, encoding, data })}`);
    }
    yield Buffer.from("]}\n");
  }
  return Readable.toWeb(Readable.from(parts(), { highWaterMark: 1 })) as ReadableStream;
}
