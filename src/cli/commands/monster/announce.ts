import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Content, type Monster, typicalParty } from "../../../core/index.js";
import type { Voice } from "../../../text/index.js";
import { stageForLevel } from "../../../tools/sim/index.js";
import { assess, sightingsOf } from "../../../tools/workshop/index.js";
import { print, printJson } from "../../output.js";
import { balanceLines } from "../../reports/balance.js";
import { wrapped } from "../../reports/layout.js";
import { monsterCard, monsterJson } from "../../reports/monster.js";
import { applyCommand, commandLine } from "./pack.js";

interface Written {
  pack: string;
  file: string;
  /** The content as it was. */
  before: Content;
  json: boolean | undefined;
}

/** Shows what was added, how it measures up, and how to meet it. `say.content` has the pack loaded. */
export function announce(say: Voice, monsters: readonly Monster[], written: Written): void {
  const { pack, file, json } = written;
  const { t, content } = say;
  for (const monster of monsters) {
    const { id } = monster;
    const balance = assess(content, monster);
    const commands = {
      fight: commandLine("--practice", "--data", pack, "--scenario", writeFight(content, monster, written)),
      simulate: commandLine("battle", "--data", pack, "--foes", id),
      play: commandLine("--data", pack),
    };
    if (json) {
      printJson({ ...monsterJson(content, monster), pack, file, commands, balance });
      continue;
    }
    print(
      "",
      ...monsterCard(say, monster),
      "",
      ...balanceLines(say, monster, balance),
      "",
      t("workshop.add.written", { name: t.words(monster.name), file }),
      ...wrapped(spawnNote(say, monster)),
      "",
      ...(balance.suggestion ? [t("workshop.next.apply"), `  ${applyCommand(id, pack)}`] : []),
      ...(["fight", "simulate", "play"] as const).flatMap((next) => [
        t(`workshop.next.${next}`),
        `  ${commands[next]}`,
      ]),
    );
  }
}

function spawnNote({ t, content }: Voice, monster: Monster): string {
  const sightings = sightingsOf(content, monster);
  if (!sightings) return t("workshop.add.never-spawns");
  if (monster.rank === "elite") return t("workshop.add.leads");
  return t(sightings.found > 0 ? "workshop.add.spawns" : "workshop.add.rare", sightings);
}

/** A scenario of the monster against the party that would first meet it. */
function fightText(content: Content, { id, minLevel }: Monster): string {
  const start = content.rules.start.dungeon;
  const party = typicalParty(content, start, stageForLevel(content, start, minLevel));
  const heroes = party.map((hero) => `    ${JSON.stringify(hero)}`).join(",\n");
  return `{\n  "party": [\n${heroes}\n  ],\n  "foes": [{ "monster": "${id}" }]\n}\n`;
}

/** A file that its owner has edited since stays as it is. */
function writeFight(content: Content, monster: Monster, { pack, before }: Written): string {
  const file = join(pack, "fights", `${monster.id}.json`);
  const replaced = before.monsters.get(monster.id);
  const edited = existsSync(file) && readFileSync(file, "utf8") !== (replaced && fightText(before, replaced));
  mkdirSync(dirname(file), { recursive: true });
  if (!edited) writeFileSync(file, fightText(content, monster));
  return file;
}
