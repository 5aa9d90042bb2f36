import { ANIMATION_SPEEDS, INTENSITY, THEMES } from "../../session/index.js";
import { LANGUAGES } from "../../text/index.js";
import type { Canvas, Key, Screen, Ui } from "../app/index.js";
import {
  drawPage,
  drawRule,
  type Hint,
  isNarrow,
  Menu,
  type MenuItem,
  moveHint,
  Pager,
  Prompt,
} from "../widgets/index.js";
import { KeysScreen } from "./keys.js";
import { askToRestart } from "./runs.js";

const INTENSITY_STEPS = [INTENSITY.min, 25, 50, 100, 150, 200, 300, 500, 750, INTENSITY.max];
const AUTO_STOP_STEPS = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90];
const LIST_WIDTH = 50;
const TEXT_WIDTH = 72;

interface Setting extends MenuItem {
  about?: string;
}

/** The settings, as a screen of their own or as a run's tab. Each change holds at once, and is kept. */
export class SettingsPage {
  private readonly menu = new Menu(() => this.items().map(withArrows));
  private readonly about = new Pager();

  constructor(protected readonly ui: Ui) {}

  draw(canvas: Canvas): void {
    const { ui, menu } = this;
    const { t } = ui;
    const hints: Hint[] = [
      moveHint(ui),
      [["left", "right"], t("settings.change"), "keyboard"],
      ["back", t("menu.back")],
    ];
    const most = { width: 88, height: menu.heightIn(canvas) + 11 };
    const inside = drawPage(canvas, ui, t("menu.settings"), hints, { most });
    const about = isNarrow(inside) ? 4 : 3;
    const page = inside.centered(TEXT_WIDTH, menu.heightIn(canvas) + about + 1);
    const rule = page.height - about - 1;
    menu.draw(page.region(0, 0, page.width, rule).centered(LIST_WIDTH, rule));
    drawRule(page, rule);
    this.about.draw(page.region(0, rule + 1), [{ text: menu.selected?.about ?? "", style: "dim" }]);
  }

  /** Says whether the key meant anything to it. */
  onKey(key: Key): boolean {
    this.about.top = 0;
    return this.menu.onKey(key);
  }

  private items(): Setting[] {
    const { ui } = this;
    const { t, settings } = ui;
    // The line mode or an edited file may have set a number between the steps.
    const autoStops = [...new Set([...AUTO_STOP_STEPS, settings.autoStopHp])].sort((a, b) => a - b);
    return [
      {
        ...cycle(LANGUAGES, t.lang, (language) =>
          ui.changeSettings(language === "ko" ? { language, ascii: false } : { language }),
        ),
        label: t(ui.ascii ? "settings.language.ascii" : "settings.language"),
        detail: value(t(`settings.language.${t.lang}`)),
        about: t("settings.language.about"),
      },
      {
        ...cycle(THEMES, ui.theme, (theme) => ui.changeSettings({ theme })),
        label: t("settings.theme"),
        detail: value(t(`settings.theme.${ui.theme}`)),
        about: t("settings.theme.about"),
      },
      this.toggle("ascii", ui.ascii, t("settings.ascii.about")),
      this.toggle("emoji", settings.emoji, t("settings.emoji.about")),
      this.toggle("animation", settings.animation, t("settings.animation.about")),
      {
        ...cycle(ANIMATION_SPEEDS, settings.speed, (speed) => ui.changeSettings({ speed })),
        label: t("settings.speed"),
        detail: value(`x${settings.speed}`),
        about: t("settings.speed.about"),
      },
      {
        ...scale(INTENSITY_STEPS, settings.intensity, (intensity) => ui.changeSettings({ intensity })),
        label: t("settings.intensity"),
        detail: value(String(settings.intensity)),
        about: t("settings.intensity.about", INTENSITY),
        choose: () => this.askForIntensity(),
      },
      this.toggle(
        "autoEat",
        settings.autoEat,
        t("settings.autoEat.about", { belly: ui.content.rules.belly.autoEatAt }),
      ),
      {
        ...cycle(autoStops, settings.autoStopHp, (autoStopHp) => ui.changeSettings({ autoStopHp })),
        label: t("settings.autoStopHp"),
        detail: value(t("settings.autoStopHp.value", { percent: settings.autoStopHp })),
        about: t("settings.autoStopHp.about"),
      },
      this.toggle("hints", settings.hints, t("settings.hints.about")),
      { label: t("settings.keys"), about: t("settings.keys.about"), choose: () => ui.push(new KeysScreen(ui)) },
      ...(ui.host.settingEntries?.(ui) ?? []),
      ...this.runItems(),
    ];
  }

  private runItems(): Setting[] {
    const { ui } = this;
    const { t } = ui;
    const { run } = ui.player;
    if (!run) return [];
    return [
      { label: t("settings.restart"), about: t("settings.restart.about"), choose: () => askToRestart(ui, run) },
      {
        label: t("settings.leave"),
        about: t(run.practice ? "settings.leave.practice" : "settings.leave.about"),
        choose: () => ui.showMenu(),
      },
    ];
  }

  private toggle(name: "ascii" | "emoji" | "animation" | "autoEat" | "hints", on: boolean, about: string): Setting {
    const { ui } = this;
    return {
      label: ui.t(`settings.${name}`),
      detail: value(ui.t(on ? "settings.on" : "settings.off")),
      about,
      adjust: () => {
        ui.changeSettings({ [name]: !on });
        if (name === "hints" && !on) ui.player.forgetHints();
      },
    };
  }

  private askForIntensity(): void {
    const { ui } = this;
    const range = ui.t("settings.intensity.ask", INTENSITY);
    const fits = (text: string): boolean => /^\d+$/.test(text) && +text >= INTENSITY.min && +text <= INTENSITY.max;
    ui.push(
      new Prompt(ui, {
        title: ui.t("settings.intensity"),
        text: range,
        maxLength: 4,
        check: (text) => (fits(text) ? null : range),
        submit: (text) => ui.changeSettings({ intensity: Number(text) }),
      }),
    );
  }
}

/** The page by itself, as the main menu opens it. */
export class SettingsScreen extends SettingsPage implements Screen {
  override onKey(key: Key): boolean {
    if (key.action !== "back") return super.onKey(key);
    this.ui.close(this);
    return true;
  }
}

function value(text: string): MenuItem["detail"] {
  return ["‹ ", { text, style: "key" }, " ›"];
}

/** The arrows round a value can be clicked. */
function withArrows(item: Setting): Setting {
  const { adjust } = item;
  return adjust ? { ...item, clickDetail: (x) => adjust(x < 3 ? -1 : 1) } : item;
}

/** Steps round the values. */
function cycle<T>(values: readonly T[], current: T, set: (value: T) => void): Pick<MenuItem, "adjust"> {
  return { adjust: (step) => set(values.at((values.indexOf(current) + step) % values.length) as T) };
}

/** Steps to the next mark from any number, and stops at the ends. */
function scale(marks: readonly number[], current: number, set: (value: number) => void): Pick<MenuItem, "adjust"> {
  return {
    adjust: (step) =>
      set((step > 0 ? marks.find((mark) => mark > current) : marks.findLast((mark) => mark < current)) ?? current),
  };
}
