import { type Content, type Stage, stageAt, stageCount } from "../../core/index.js";

export function stagesFrom(content: Content, start: string): Stage[] {
  return Array.from({ length: stageCount(content, start) }, (_, index) => stageAt(content, start, index + 1));
}

/** Where foes of this level are first met: the last stage, for a level beyond them all. */
export function stageForLevel(content: Content, start: string, level: number): number {
  return stagesFrom(content, start).find(({ areaLevel }) => areaLevel >= level)?.number ?? stageCount(content, start);
}
