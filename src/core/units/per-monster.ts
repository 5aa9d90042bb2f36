import { kept, newList, newMap } from "../../lib/index.js";
import type { Content } from "../model/index.js";

type Make<T> = (content: Content, kind: string, level: number, difficulty: number) => T;

/** Makes a thing once for each kind of monster at each level and difficulty. */
export function perMonster<T>(make: Make<T>): Make<T> {
  const byContent = new WeakMap<Content, Map<string, { difficulty: number; value: T }[][]>>();
  return (content, kind, level, difficulty) => {
    const byLevel = kept(kept(byContent, content, newMap), kind, newList);
    const made = (byLevel[level] ??= []);
    for (const each of made) if (each.difficulty === difficulty) return each.value;
    const value = make(content, kind, level, difficulty);
    made.push({ difficulty, value });
    return value;
  };
}
