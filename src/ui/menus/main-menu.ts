import { startingDungeons } from "../../content/index.js";
import { type Dungeon, isDungeonOpen, stageCount, totalClears } from "../../core/index.js";
import { twistLine } from "../../text/index.js";
import { dailySeed, GAME_VERSION, type SavedRun } from "../../session/index.js";
import { type Canvas, type Key, type Screen, THUMB_ROWS, type Ui, widthOf } from "../app/index.js";
import { drawScene, sceneHeight, sceneSprite } from "../art/index.js";
import type { Rect } from "../canvas/index.js";
import {
  drawHints,
  hintRows,
  isLarge,
  isNarrow,
  isShort,
  Menu,
  type MenuItem,
  moveHint,
  Pager,
} from "../widgets/index.js";
import { COLLECTION, countHad } from "../shelves.js";
import { CollectionScreen } from "./collection.js";
import { HelpScreen } from "./help.js";
import { openNewRun } from "./hero-select.js";
import { describeStanding, resumeRun } from "./runs.js";
import { ScoresScreen } from "./scores.js";
import { SettingsScreen } from "./settings.js";
import { drawTitle, TITLE_ROWS } from "./title.js";

const PAGE = { width: 88, height: 28 };
const LARGE_PAGE = { width: 120, height: 44 };
const MENU_WIDTH = 32;

interface Entry extends MenuItem {
  about?: string;
}

export class MainMenu implements Screen {
  readonly keys = ["start", "menu"] as const;
  private readonly menu = new Menu(() => this.entries());
  private readonly about = new Pager();
  private savedAt: string | undefined;

  constructor(private readonly ui: Ui) {
    this.savedAt = this.saved?.savedAt;
    this.menu.index = this.saved ? 0 : 1;
  }

  private get saved(): SavedRun | null {
    return this.ui.host.practice ? null : this.ui.player.saved;
  }

  draw(canvas: Canvas): void {
    const { ui, menu } = this;
    const { t, host, content } = ui;
    const most = isLarge(canvas) ? LARGE_PAGE : PAGE;
    const page = isNarrow(canvas) ? canvas : canvas.centered(most.width, most.height);
    const places = placesIn(page, this.entries().length, hintRows(page, ui));
    page.useDungeon(content.rules.start.dungeon);
    drawTitle(page.at(places.title), ui);
    const greeting = host.practice ? t("menu.practice") : (host.greeting?.(ui) ?? "");
    page.at(places.greeting).line(0, greeting, "info", "center");
    const [room, scene] = [page.at(places.picture), sceneSprite(content, "title")];
    drawScene(room.centered(room.width, sceneHeight(room, scene)), scene);
    menu.draw(page.at(places.menu), places.columns);
    this.about.draw(page.at(places.about), [{ text: menu.selected?.about ?? "", style: "dim" }]);
    const foot = page.at(places.hints);
    const version = foot.width >= 72 ? `${t("menu.name")} ${GAME_VERSION}` : "";
    drawHints(foot.region(0, 0, foot.width - widthOf(version)), ui, [
      moveHint(ui),
      ["confirm", t("frame.choose"), "keyboard"],
      ["help", t("action.help")],
      ["quit", t("action.quit")],
    ]);
    if (!host.hasButtons) foot.line(0, version, "faint", "right");
  }

  onKey(key: Key): void {
    if (key.action === "quit") this.ui.quit();
    else if (key.action === "help") this.ui.push(new HelpScreen(this.ui));
    else if (this.menu.onKey(key)) this.about.top = 0;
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
    const page = (name: "feats" | "collection" | "settings" | "help", open: () => Screen): Entry => ({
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
        about: [twistLine(ui.say, dailySeed()), t("menu.daily.about"), host.dailyNote?.(ui), best]
          .filter(Boolean)
          .join(" "),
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
      { ...page("feats", () => new CollectionScreen(ui, ["feats"])), detail: countHad(["feats"], ui.say, profile) },
      {
        ...page("collection", () => new CollectionScreen(ui, COLLECTION)),
        detail: countHad(COLLECTION, ui.say, profile),
      },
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

type Places = Record<"title" | "greeting" | "picture" | "menu" | "about" | "hints", Rect> & { columns: number };

/** The picture stands beside the menu in a regular window, and over it in a narrow or a large one. */
function placesIn(page: Canvas, entries: number, hints: number): Places {
  const { width, height } = page;
  const rows = (y: number, count: number, margin = 0): Rect => ({
    x: margin,
    y,
    width: width - 2 * margin,
    height: count,
  });
  const top = Number(!isShort(page) && (!isNarrow(page) || height > 32));
  const under = top + TITLE_ROWS + 1;
  const foot = height - hints;
  const common = { title: rows(top, TITLE_ROWS), greeting: rows(under - 1, 1) };
  if (isNarrow(page) || isShort(page) || isLarge(page)) {
    const margin = isNarrow(page) ? 0 : Math.max(1, (width >> 1) - MENU_WIDTH - 4);
    const about = isNarrow(page) ? 4 : isShort(page) ? 3 : 5;
    const listed = Math.min(Math.ceil(entries / 2) * (isNarrow(page) ? THUMB_ROWS : 1), foot - about - under);
    const gap = Number(isLarge(page));
    const menu = rows(foot - about - listed, listed, margin);
    return {
      ...common,
      picture: rows(under, menu.y - under - gap),
      menu,
      columns: 2,
      about: rows(foot - about + gap, about - gap, margin + (isNarrow(page) ? 1 : 2)),
      hints: rows(foot, hints, margin + (isNarrow(page) ? 0 : 2)),
    };
  }
  const middle = foot - 3 - under;
  const listed = Math.min(entries, middle);
  return {
    ...common,
    picture: { x: MENU_WIDTH + 3, y: under, width: width - MENU_WIDTH - 4, height: middle },
    menu: { x: 2, y: under + ((middle - listed) >> 1), width: MENU_WIDTH, height: listed },
    columns: 1,
    about: rows(foot - 3, 3, 3),
    hints: rows(foot, hints, 3),
  };
}
