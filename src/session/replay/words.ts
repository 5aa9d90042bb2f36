import { describeRefusal, type Translator, type Voice } from "../../text/index.js";
import { GAME_VERSION } from "../version.js";
import { REPLAY_LIMITS, type ReplayError, type ReplayStart } from "./format.js";
import type { Verdict } from "./verify.js";

export function explainReplayError(t: Translator, { code, line }: ReplayError, file: string): string {
  return t(`replay.error.${code}`, { file, line, megabytes: REPLAY_LIMITS.bytes / 2 ** 20 });
}

/** How the rules and data of a recording differ from these; empty if they do not. */
export function describeMismatch({ t, content }: Voice, { game, data, pack }: ReplayStart): string[] {
  const lines: string[] = [];
  if (game !== GAME_VERSION) lines.push(t("replay.other-rules", { recorded: game, present: GAME_VERSION }));
  if (data === content.id) return lines;
  const ids = { recorded: data, present: content.id };
  return [...lines, pack === null ? t("replay.other-data", ids) : t("replay.other-pack", { ...ids, pack })];
}

export function describeVerdict(say: Voice, verdict: Verdict, length: number): string {
  const { t } = say;
  if (verdict.kind === "matched") return t("replay.matched", { count: length });
  const where =
    verdict.at === 0 ? t("replay.at-start") : t("replay.at-command", { at: verdict.at, command: verdict.command });
  switch (verdict.kind) {
    case "drifted":
      return t("replay.drifted", { where, expected: verdict.expected, actual: verdict.hash });
    case "misshown":
      return t("replay.misshown", { where });
    case "refused":
      return t("replay.refused", { where, reason: describeRefusal(say, verdict.code) });
    case "threw":
      return t("replay.threw", { where, error: String(verdict.error) });
  }
}
