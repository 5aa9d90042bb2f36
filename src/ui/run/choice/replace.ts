import type { OfferView } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import { describeOffer, describeRelic, type Description } from "../../../text/index.js";
import type { Key } from "../../app/index.js";
import type { Canvas } from "../../canvas/index.js";
import { descriptionText, type Scene, type Session } from "../../scene/index.js";
import { Menu, type MenuItem } from "../../widgets/index.js";
import { drawHud } from "../hud.js";
import { relicTitle } from "./cards.js";
import { drawOdds } from "./preview.js";

/** A sixth relic: which of the five makes room. Keeping them all comes first, so that no stray key sells one. */
export class ReplaceScene implements Scene {
  readonly keys = ["goods", "menu"] as const;

  private readonly menu = new Menu(() => this.rows(), { previews: true });

  constructor(private readonly session: Session) {}

  draw(canvas: Canvas): void {
    const { session, menu } = this;
    const {
      say,
      run: { view },
      coach,
    } = session;
    const { t } = say;
    coach.offer("choice.replace", t("choice.hint.replace"));
    const body = drawHud(
      canvas,
      session,
      [
        ["confirm", t("frame.choose")],
        ["back", t("frame.cancel")],
      ],
      2,
    );
    const [half, rows] = [body.width >> 1, view.choices.length + 3];
    const show = (area: Canvas, about: Description, title: string): void => {
      const inside = area.box({ title }).region(1, 0, area.width - 4);
      descriptionText(about).reduce<number>((y, line) => inside.paragraph(y, line), 0);
    };
    const incoming = describeRelic(say, must(view.incoming));
    const offer = menu.selected?.offer;
    menu.draw(body.region(0, 0, half, rows).box({ title: t("choice.title.replace") }));
    show(body.region(half, 0, undefined, rows), incoming, t("choice.incoming", { relic: incoming.title }));
    const given = offer && describeOffer(say, offer, view);
    if (given) show(body.region(0, rows, body.width, body.height - rows - 5), given, given.title);
    const kept = view.relics.map(({ id }) => id).filter((id) => id !== offer?.id);
    drawOdds(body.region(0, body.height - 5), session, offer ? [...kept, must(view.incoming)] : kept);
  }

  onKey(key: Key): boolean {
    if (key.action !== "back" && key.action !== "leave") return this.menu.onKey(key);
    this.session.send({ type: "leave" });
    return true;
  }

  private rows(): (MenuItem & { offer?: OfferView })[] {
    const { session } = this;
    const { say, run } = session;
    return [
      { label: say.t("choice.keep-all"), choose: () => void session.send({ type: "leave" }) },
      ...run.view.choices.map((offer) => ({
        offer,
        label: relicTitle(say, offer.id),
        detail: { text: `+${offer.refund} `, style: "gold" as const },
        choose: () => void session.send({ type: "choose", n: offer.n }),
      })),
    ];
  }
}
