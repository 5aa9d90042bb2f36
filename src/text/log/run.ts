import { describeCause, stageLabel } from "../describe/run.js";
import { flavourOf, nameOf } from "../voice.js";
import { said, type Tellers } from "./model.js";

export const RUN_TELLERS = {
  dungeon: (context, [{ dungeon }]) => {
    const place = context.content.dungeons.get(dungeon);
    const opening = place && flavourOf(context, place);
    return opening ? said("story", opening) : null;
  },
  stage: (context, [stage]) =>
    said(
      "title",
      context.t("log.stage", { place: stageLabel(context, stage), kind: context.t(`terms.stage.${stage.kind}`) }),
    ),
  choice: ({ t }, [{ kind }]) => said("plain", t(`log.choice.${kind}`)),
  recruit: (context, [{ kind }]) => said("good", context.t("log.recruit", { who: nameOf(context, "heroes", kind) })),
  modifier: (context, [{ id }]) =>
    said("good", context.t("log.modifier", { modifier: nameOf(context, "modifiers", id) })),
  clear: (context, [{ dungeon }]) => {
    const ending = context.content.dungeons.get(dungeon)?.ending;
    const cleared = said("title", context.t("log.clear", { dungeon: nameOf(context, "dungeons", dungeon) }));
    return ending ? [cleared, said("story", context.t.words(ending))] : cleared;
  },
  over: (context, [{ outcome, cause }]) =>
    outcome === "won"
      ? said("title", context.t("log.over.won"))
      : said("bad", context.t("log.over.lost", { cause: describeCause(context, cause) })),
} satisfies Partial<Tellers>;
