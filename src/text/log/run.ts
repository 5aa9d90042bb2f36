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
  choice: ({ t }, [{ kind }]) => (kind === "event" ? null : said("dim", t(`log.choice.${kind}`))),
  event: ({ t, content }, [{ id, option, chance, won }]) => {
    if (option === null) return said("plain", t("log.event.left"));
    const result = content.events.get(id)?.options.find((each) => each.id === option)?.[won ? "win" : "lose"];
    const roll =
      chance === null ? [] : [said(won ? "good" : "bad", t(won ? "log.event.won" : "log.event.lost", { chance }))];
    return result ? [...roll, said("story", t.words(result.text))] : roll;
  },
  recruit: (context, [{ kind }]) => said("good", context.t("log.recruit", { who: nameOf(context, "heroes", kind) })),
  modifier: (context, [{ id }]) =>
    said("good", context.t("log.modifier", { modifier: nameOf(context, "modifiers", id) })),
  clear: (context, [{ dungeon, boss }]) => {
    const ending = context.content.monsters.get(boss)?.ending ?? context.content.dungeons.get(dungeon)?.ending;
    const cleared = said("title", context.t("log.clear", { dungeon: nameOf(context, "dungeons", dungeon) }));
    return ending ? [cleared, said("story", context.t.words(ending))] : cleared;
  },
  over: (context, [{ outcome, cause }]) =>
    outcome === "won"
      ? said("title", context.t("log.over.won"))
      : said("bad", context.t("log.over.lost", { cause: describeCause(context, cause) })),
} satisfies Partial<Tellers>;
