import { describeCause, stageLabel } from "../describe/run.js";
import { flavourOf, nameOf } from "../voice.js";
import { said, type Tellers } from "./model.js";

export const RUN_TELLERS = {
  dungeon: (scene, [{ dungeon }]) => {
    const place = scene.content.dungeons.get(dungeon);
    const opening = place && flavourOf(scene, place);
    return opening ? said("story", opening) : null;
  },
  stage: (scene, [stage]) =>
    said(
      "title",
      scene.t("log.stage", { place: stageLabel(scene, stage), kind: scene.t(`terms.stage.${stage.kind}`) }),
    ),
  choice: ({ t }, [{ kind }]) => said("plain", t(`log.choice.${kind}`)),
  recruit: (scene, [{ kind }]) => said("good", scene.t("log.recruit", { who: nameOf(scene, "heroes", kind) })),
  modifier: (scene, [{ id }]) => said("good", scene.t("log.modifier", { modifier: nameOf(scene, "modifiers", id) })),
  clear: (scene, [{ dungeon }]) => {
    const ending = scene.content.dungeons.get(dungeon)?.ending;
    const cleared = said("title", scene.t("log.clear", { dungeon: nameOf(scene, "dungeons", dungeon) }));
    return ending ? [cleared, said("story", scene.t.words(ending))] : cleared;
  },
  over: (scene, [{ outcome, cause }]) =>
    outcome === "won"
      ? said("title", scene.t("log.over.won"))
      : said("bad", scene.t("log.over.lost", { cause: describeCause(scene, cause) })),
} satisfies Partial<Tellers>;
