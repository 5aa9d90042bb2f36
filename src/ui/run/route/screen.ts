import { entry, type RouteStop } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import {
  catchUpIn,
  describeBoss,
  describeModifier,
  describeRank,
  eliteDanger,
  nameOf,
  packName,
  stageLabel,
  traitsOf,
} from "../../../text/index.js";
import { type Canvas, type Key, type Line, type Screen, widthOf } from "../../app/index.js";
import { drawSprite, SPRITE, unitSprite } from "../../art/index.js";
import { bold, meant, type Session, span } from "../../scene/index.js";
import { drawPage, drawRule, hanging, isLarge, isShort, Pager } from "../../widgets/index.js";
import { DANGER_COLORS } from "../floor/sights.js";
import { drawRoute, stopMeaning, STOPS } from "./chart.js";

/** The whole round: its ways, the bouts that lie ahead, and the rules that this run is played under. */
export class RouteScreen implements Screen {
  private readonly pager = new Pager();

  constructor(private readonly session: Session) {}

  draw(canvas: Canvas): void {
    const { session } = this;
    const { ui, say, run } = session;
    const place = stageLabel(say, run.view);
    const title = widthOf(place) <= canvas.width - 6 ? place : say.t("run.route.stage", { n: run.view.floor });
    const page = drawPage(canvas, ui, title, [
      ["look-up", ui.t("frame.look-up")],
      ["back", ui.t("frame.close")],
    ]);
    const margin = Number(!isShort(page));
    const rule = margin + drawRoute(page.region(0, margin), session) + margin;
    drawRule(page, rule, say.t("run.route.ahead"));
    let rest = page.region(0, rule + 1);
    if (isLarge(page)) rest = rest.region(0, this.drawGallery(rest));
    else if (rest.width >= 70 && rest.height >= SPRITE.big.height) {
      const easel = rest.region(rest.width - SPRITE.big.width, 0, SPRITE.big.width, SPRITE.big.height);
      this.drawFoe(easel, run.view.boss);
      rest = rest.region(0, 0, rest.width - easel.width - 1);
    }
    this.pager.draw(rest, [
      ...this.bouts.flatMap((stop) => this.boutLines(stop, rest.width - 3)),
      ...ruleLines(session, rest.width - 3),
      "",
      span(say.t("run.usual-level", { level: catchUpIn(say.content, run.view).level }), "dim"),
      span(say.t("menu.hero.seed.shown", { seed: run.view.seed }), "dim"),
    ]);
  }

  onKey(key: Key): void {
    if (key.action === "back" || key.action === "route" || key.action === "confirm") this.session.ui.close(this);
    else this.pager.onKey(key);
  }

  /** The boss first, since it bears on every choice before it. */
  private get bouts(): RouteStop[] {
    const ahead = this.session.run.view.route.filter(({ foes, status }) => foes && ["open", "here"].includes(status));
    return ahead.toSorted((a, b) => Number(b.kind === "boss") - Number(a.kind === "boss"));
  }

  private boutLines(stop: RouteStop, width: number): Line[] {
    const { say, run } = this.session;
    const foes = must(stop.foes);
    const [leader = "", ...others] = foes;
    const { sign, color } = STOPS[stop.kind];
    const heading = [
      meant(span(`${sign} `, color), stopMeaning(say, stop.kind)),
      span(`${say.t("run.route.stage", { n: stop.floor })}  `, "dim"),
      bold(nameOf(say, "monsters", leader), color),
    ];
    const { danger, prize } = stop;
    const traits = stop.kind === "boss" ? describeBoss(say, leader).facts : traitsOf(say, foes);
    const escort = others.length > 0 ? [span(say.t("run.route.with", { foes: packName(say, others) }), "dim")] : [];
    const isBeside = widthOf([...heading, ...escort]) < width;
    const lines: Line[] = [
      ...(isBeside ? [] : escort),
      ...(danger ? [span(eliteDanger(say, run.view, stop.floor, danger), DANGER_COLORS[danger])] : []),
      ...(prize ? [say.t("road.prize", { prize: say.t(`road.prize.${prize}`) })] : []),
      ...traits,
    ];
    return [isBeside ? [...heading, " ", ...escort] : heading, ...lines.flatMap((line) => hanging("  ", line, width))];
  }

  /** Who waits in each bout, in the order of the road. Returns the row after them. */
  private drawGallery(canvas: Canvas): number {
    const { say } = this.session;
    const bouts = this.bouts.toSorted((a, b) => a.step - b.step).slice(-Math.floor(canvas.width / SPRITE.big.width));
    const width = Math.min(SPRITE.huge.width + 4, Math.floor(canvas.width / Math.max(1, bouts.length)));
    const { height } = canvas.height >= 26 ? SPRITE.huge : SPRITE.big;
    bouts.forEach(({ foes, floor, kind }, index) => {
      const easel = canvas.region(((canvas.width - width * bouts.length) >> 1) + index * width, 0, width);
      this.drawFoe(easel.region(0, 0, width, height), must(foes?.[0]));
      easel.line(height, say.t("run.route.stage", { n: floor }), STOPS[kind].color, "center");
    });
    return bouts.length > 0 ? height + 2 : 0;
  }

  private drawFoe(easel: Canvas, kind: string): void {
    const { content } = this.session.say;
    const { troop = "infantry" } = entry(content.monsters, kind);
    drawSprite(easel, unitSprite(content, { kind, troop }), { flip: true });
  }
}

/** The twist of the day, and every rule of the rank. */
function ruleLines({ say, run: { view } }: Session, width: number): Line[] {
  const twist = view.twist && describeModifier(say, view.twist);
  const rules = [
    ...(twist ? [{ ...twist, title: `${say.t("road.twist")}: ${twist.title}` }] : []),
    ...(view.rank > 0 ? [describeRank(say, view.rank)] : []),
  ];
  return rules.flatMap(({ title, facts }) => [
    "",
    bold(title, "accent"),
    ...facts.flatMap((fact) => hanging("  ", fact, width)),
  ]);
}
