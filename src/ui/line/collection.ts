import { descriptionLines, summary } from "../../text/index.js";
import { COLLECTION, countHad, exhibitsOn } from "../shelves.js";
import type { LineConsole } from "./line-console.js";
import { pick } from "./questions.js";
import { sentence } from "./words.js";

export async function readCollection(io: LineConsole): Promise<void> {
  const { t } = io;
  const { profile } = io.player;
  const shelves = COLLECTION.map((id) => ({ id, name: `${t(`menu.shelf.${id}`)}, ${countHad([id], io, profile)}` }));
  const shelf = await pick(io, t("line.collection.which"), shelves);
  if (!shelf) return;
  const met = exhibitsOn(shelf.id, io, profile)
    .filter(({ isHad }) => isHad)
    .map((exhibit) => ({ ...exhibit, name: exhibit.describe().title }));
  if (met.length === 0) return io.say(t("line.collection.none"));
  const chosen = await pick(io, t("line.collection.pick"), met);
  if (chosen) io.say(...descriptionLines(chosen.describe()).map(sentence));
}

export async function readFeats(io: LineConsole): Promise<void> {
  const feats = exhibitsOn("feats", io, io.player.profile);
  const lists = (["earned", "open"] as const).map((id) => {
    const listed = feats.filter(({ isHad }) => isHad === (id === "earned"));
    return { id, listed, name: `${io.t(`menu.feat.${id}`)}: ${listed.length}` };
  });
  const chosen = await pick(io, io.t("line.collection.which"), lists);
  if (!chosen) return;
  const lines = chosen.listed.map((feat) => sentence(summary(feat.describe())));
  io.say(...(lines.length > 0 ? lines : [io.t("line.collection.none")]));
}
