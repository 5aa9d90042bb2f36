import { ContentError, describeFaults, startingDungeons } from "../content/index.js";
import { type Content, SetupError, stageCount } from "../core/index.js";
import { nearest } from "../lib/index.js";
import { nameOf, narrateHistory, runRecord, type Translator, type Voice } from "../text/index.js";
import { type Notice, SaveError } from "./formats/model.js";
import type { ReadonlyRun } from "./model.js";

const RECORD_LOG_LINES = 60;

export function recordOf(t: Translator, { content, history, view, info }: ReadonlyRun): string {
  const say = { t, content };
  const log = narrateHistory(say, history, view).flatMap((lines) => lines.map(({ text }) => text));
  return runRecord(say, view, log.slice(-RECORD_LOG_LINES), { daily: info.daily, dungeon: info.dungeon });
}

export function noticeText(t: Translator, notice: Notice): string {
  switch (notice.code) {
    case "recovered":
    case "damaged": {
      const { code, file, aside, flaw } = notice;
      if (flaw === "missing") return t("saves.notice.restored", { file });
      return t(`saves.notice.${code}`, { file, aside, flaw: t(`saves.flaw.${flaw}`) });
    }
    case "data-changed":
      return notice.removed.length > 0
        ? t("saves.notice.data-removed", { ids: t.list(notice.removed) })
        : t("saves.notice.data-changed");
    case "bad-settings":
      return [...describeFaults(t, { problems: notice.problems, unlisted: 0 }), t("saves.notice.bad-settings")].join(
        "\n",
      );
    case "disk-full":
    case "read-only":
    case "cannot-write":
    case "taken-over":
      // A server's folder has no path, and its players can do nothing about it.
      return notice.file ? t(`saves.notice.${notice.code}`, { ...notice }) : t("saves.notice.waiting");
    case "newer":
    case "unreadable":
      return t(`saves.error.${notice.code}`, { file: notice.file, detail: "reason" in notice ? notice.reason : "" });
    default:
      return t(`saves.notice.${notice.code}`, notice);
  }
}

/** The cause and the way out, for an error that is no bug; null for any other. */
export function explainProblem(t: Translator, error: unknown, content: Content): string | null {
  if (error instanceof SetupError) return explainSetup({ t, content }, error);
  return explainFileProblem(t, error);
}

export function explainFileProblem(t: Translator, error: unknown): string | null {
  if (error instanceof ContentError) return error.describe(t).join("\n");
  if (!(error instanceof SaveError)) return null;
  const { code, file, detail } = error;
  return t(code === "pack-missing" && detail ? "saves.error.pack-lacks" : `saves.error.${code}`, { file, detail });
}

function explainSetup(say: Voice, { code, subject }: SetupError): string {
  const { t, content } = say;
  const starts = startingDungeons(content).map(({ id }) => id);
  switch (code) {
    case "unknown-hero":
    case "unknown-dungeon": {
      const ids = code === "unknown-hero" ? [...content.heroes.keys()] : starts;
      const guess = nearest(subject, ids);
      const wayOut = guess
        ? t("cli.error.did-you-mean", { guess })
        : t("saves.setup.choices", { ids: t.list(ids, "or") });
      return `${t(`saves.setup.${code}`, { id: subject })} ${wayOut}`;
    }
    case "locked-hero": {
      const { clears = 1, dungeon } = content.heroes.get(subject)?.unlock ?? {};
      const name = nameOf(say, "heroes", subject);
      return dungeon
        ? t("saves.setup.locked-by-dungeon", { name, dungeon: nameOf(say, "dungeons", dungeon) })
        : t("saves.setup.locked", { name, clears });
    }
    case "locked-dungeon": {
      const clears = content.dungeons.get(subject)?.clearsToOpen ?? 1;
      return t("saves.setup.locked", { name: nameOf(say, "dungeons", subject), clears });
    }
    case "later-round":
      return t("saves.setup.later-round", { id: subject, ids: t.list(starts, "or") });
    case "no-such-rank":
      return t("saves.setup.no-such-rank", { rank: subject, top: content.ranks.size });
    case "locked-rank":
      return t("saves.setup.locked-rank", { rank: subject, before: Number(subject) - 1 });
    case "locked-relic":
      return t("saves.setup.locked-relic", { name: nameOf(say, "relics", subject) });
    case "same-for-all":
      return t("saves.setup.same-for-all");
    case "no-such-stage": {
      const ranges = starts.map((id) => t("saves.setup.stages", { id, count: stageCount(content, id) }));
      return t("saves.setup.no-such-stage", { stage: subject, ranges: t.list(ranges) });
    }
  }
}
