import { startingDungeons } from "../../content/index.js";
import { type Dungeon, isDungeonOpen, stageCount, totalClears } from "../../core/index.js";
import { dailySeed, GAME_VERSION, type SavedRun } from "../../session/index.js";
import type { Canvas, Key, Screen, Ui } from "../app/index.js";
import { drawHints, Menu, type MenuItem } from "../widgets/index.js";
import { BestiaryScreen, countMet } from "./bestiary.js";
import { HelpScreen } from "./help.js";
import { openNewRun } from "./hero-select.js";
import { describeStanding, resumeRun } from "./runs.js";
import { ScoresScreen } from "./scores.js";
import { SettingsScreen } from "./settings.js";
import { drawArena, drawTitle } from "./title.js";

interface Entry extends MenuItem {
  about?: string;
}

export class MainMenu implements Screen {
  readonly keys = ["start", "menu"] as const;
  private readonly menu = new Menu(() => this.entries());
  private savedAt: string | undefined;

  constructor(private readonly ui: Ui) {
    this.savedAt = this.saved?.savedAt;
    this.menu.index = this.saved ? 0 : 1;
  }

  private get saved(): SavedRun | null {
    return this.ui.host.practice ? null : this.ui.player.saved;
  }

  draw(canvas: Canvas): void {
    const { ui } = this;
    const { t, host } = ui;
    const page = canvas.centered(80, 24);
    page.useDungeon(ui.content.rules.start.dungeon);
    drawTitle(page.region(0, 1), ui);
    page.line(6, host.practice ? t("menu.practice") : (host.greeting?.(ui) ?? ""), "info", "center");
    drawArena(page.region(35, 7, 44, 12), ui);
    const rows = Math.min(12, this.entries().length);
    this.menu.draw(page.region(3, 19 - Math.max(rows, 10), 32, rows));
    page.region(3, 20, 74, 3).paragraph(0, this.menu.selected?.about ?? "", "dim");
    drawHints(page.region(3, 23), ui, [
      [["up", "down"], t("menu.move")],
      ["confirm", t("frame.choose")],
      ["help", t("action.help")],
      ["quit", t("action.quit")],
    ]);
    page.region(0, 23, 77).line(0, `${t("menu.name")} ${GAME_VERSION}`, "faint", "right");
  }

  onKey(key: Key): void {
    if (key.action === "quit") this.ui.quit();
    else if (key.action === "help") this.ui.push(new HelpScreen(this.ui));
    else this.menu.onKey(key);
  }

  onResume(): void {
    const { saved } = this;
    // Coming back from a run, Enter should do the likely thing.
    if (saved?.savedAt !== this.savedAt) this.menu.index = saved ? 0 : 1;
    this.savedAt = saved?.savedAt;
  }

  private entries(): Entry[] {
    const { ui } = this;
    const { t, player, host } = ui;
    const { content } = player;
    const { saved } = this;
    const { profile } = player;
    const { dungeon: ladder } = content.rules.start;
    const best =
      profile.bestDaily?.seed === dailySeed() ? t("menu.daily.best", { points: profile.bestDaily.points }) : "";
    const page = (name: "bestiary" | "settings" | "help", open: () => Screen): Entry => ({
      label: t(`menu.${name}`),
      about: t(`menu.${name}.about`),
      choose: () => ui.push(open()),
    });
    return [
      saved
        ? {
            label: t("menu.continue"),
            detail: t("menu.continue.detail", { stage: saved.stage }),
            about: describeStanding(ui, saved),
            choose: () => resumeRun(ui),
          }
        : {
            label: t("menu.continue"),
            detail: t("menu.continue.empty"),
            about: t("menu.continue.none"),
            disabled: true,
          },
      {
        label: t("menu.new"),
        about: t("menu.new.about", { stages: stageCount(content, ladder) }),
        choose: () => openNewRun(ui),
      },
      {
        label: t("menu.daily"),
        detail: dailySeed(),
        about: [t("menu.daily.about"), host.dailyNote?.(ui), best].filter(Boolean).join(" "),
        choose: () => openNewRun(ui, { daily: true }),
      },
      ...startingDungeons(content)
        .filter(({ id }) => id !== ladder)
        .map((dungeon) => this.dungeonEntry(dungeon)),
      ...(host.menuEntries?.(ui) ?? []),
      {
        label: t("menu.scores"),
        about: t("menu.scores.about"),
        choose: () =>
          ui.wait(player.scores(), (own) => ui.push(host.scoresScreen?.(ui, own) ?? new ScoresScreen(ui, own))),
      },
      { ...page("bestiary", () => new BestiaryScreen(ui)), detail: countMet(content, profile) },
      page("settings", () => new SettingsScreen(ui)),
      page("help", () => new HelpScreen(ui)),
      { label: t("menu.quit"), about: t("menu.quit.about"), choose: () => ui.quit() },
    ];
  }

  private dungeonEntry(dungeon: Dungeon): Entry {
    const { ui } = this;
    const { t, player } = ui;
    const label = t.words(dungeon.name);
    if (ui.host.practice || isDungeonOpen(player.content, dungeon.id, player.profile)) {
      const about = dungeon.line && t.words(dungeon.line);
      return { label, about, choose: () => openNewRun(ui, { dungeon: dungeon.id }) };
    }
    const progress = { clears: totalClears(player.profile), needed: dungeon.clearsToOpen ?? 0 };
    return {
      label,
      detail: t("menu.dungeon.progress", progress),
      about: t("menu.dungeon.locked", progress),
      disabled: true,
    };
  }
}
