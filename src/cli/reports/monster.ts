import { bossesOf, type Content, type Monster, monsterStats } from "../../core/index.js";
import { describeMonster, nameOf, type Voice } from "../../text/index.js";
import { formatLine, LINE_NAMES } from "../../tools/workshop/index.js";
import { columns, wrapped } from "./layout.js";

export function monsterJson(content: Content, monster: Monster, level = monster.minLevel): object {
  const { id, name, glyph, emoji, size, rank = "normal", speed, minLevel, behaviour, troop } = monster;
  const { hp, damage, exp } = monsterStats(content, id, level);
  const more = { name, glyph, emoji, size, rank, behaviour, troop, skills: monster.skills ?? [] };
  return { id, level, hp, damage, exp, speed, minLevel, ...more, spawn: monster.spawn ?? null };
}

export function monsterTable({ t, content }: Voice, monsters: readonly Monster[]): string[] {
  const head = (["name", "level", "hp", "damage", "exp", "rank"] as const).map((key) => t(`workshop.column.${key}`));
  const rows = monsters.map(({ id, glyph, name, minLevel, rank = "normal" }) => {
    const { hp, damage, exp } = monsterStats(content, id, minLevel);
    return [glyph, id, t.words(name), minLevel, hp, damage, exp, rank === "normal" ? "" : t(`terms.rank.${rank}`)];
  });
  return columns([["", "id", ...head], ...rows], "lllrrrrl", "");
}

function whereabouts(say: Voice, { id, spawn, minLevel, rank }: Monster): string[] {
  const { t, content } = say;
  const zones = spawn?.zones?.map((zone) => nameOf(say, "dungeons", zone));
  const where = {
    level: minLevel,
    chance: spawn?.chance ?? 0,
    zones: zones ? t.list(zones) : t("workshop.show.anywhere"),
  };
  const wild = content.rules.wild.some(({ draws }) => draws.some(({ monsters }) => monsters.includes(id)));
  const lairs = [...content.dungeons.values()].filter((dungeon) => bossesOf(dungeon).includes(id));
  return [
    ...(spawn?.chance ? [t(rank === "elite" ? "workshop.show.leads" : "workshop.show.spawns", where)] : []),
    ...(wild ? [t("workshop.show.wild")] : []),
    ...lairs.map(({ name }) => t("workshop.show.boss", { dungeon: t.words(name) })),
  ];
}

/** How it looks on the map, what a player is told of it, and the lines behind its numbers. */
export function monsterCard(say: Voice, monster: Monster, level = monster.minLevel): string[] {
  const { t, content } = say;
  const { title, kind, facts, flavour } = describeMonster(say, monster.id, level);
  const stats = monsterStats(content, monster.id, level);
  const numbers = LINE_NAMES.map((line) => [
    t(`workshop.column.${line}`),
    stats[line],
    `(${formatLine(monster[line])})`,
  ]);
  const untold = facts.filter((fact) => fact !== t("about.monster.numbers", stats));
  const room = ["#########", "#.......#", `#.@...${monster.glyph}.#`, "#.......#", "#########"];
  const beside = [t.ascii ? title : `${title} ${monster.emoji}`, kind, ...columns(numbers, "lrl", "")];
  return [
    ...room.map((row, index) => `${row}  ${beside[index]}`),
    ...[...untold, ...whereabouts(say, monster), ...(flavour ? [flavour] : [])].flatMap(wrapped),
  ];
}
