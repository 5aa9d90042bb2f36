import { html } from "hono/html";
import { GEAR_SLOTS, type HeroView, type View } from "../../../core/index.js";
import type { Score } from "../../../session/index.js";
import { describeEnding, describeRelic, describeUnit, nameOf, unitNames } from "../../../text/index.js";
import { arenaSprite, relicSprite, sceneSprite } from "../../../ui/art/index.js";
import type { FoundRun, RunReport } from "../run-reports.js";
import type { ReviewState } from "../run-reviews.js";
import type { Visit } from "../visit.js";
import { type Html, layout } from "./layout.js";
import { heroPicture, picture } from "./pictures.js";
import { reviewSection } from "./review.js";
import { heroName } from "./scores.js";

export function runPage(visit: Visit, run: FoundRun, { score, view }: RunReport, review: ReviewState): Html {
  const { t, say } = visit;
  const { outcome, stage, points, tally, seed, dungeon, rank } = score;
  const title = t(`web.run.${outcome}`, { name: run.name, stage });
  const ending = view?.outcome ? describeEnding(say, view) : "";
  const scene = outcome === "abandoned" ? arenaSprite(say.content, dungeon) : sceneSprite(say.content, outcome);
  const figures = [
    [t("menu.scores.points"), points],
    [t("menu.scores.stage"), stage],
    [t("end.battles"), tally.battles],
    [t("web.rank"), rank],
    [t("end.best-hit"), tally.bestHit],
    [t("web.run.risky"), `${tally.landed.risky}/${tally.rolls.risky}`],
  ];
  return layout(
    visit,
    {
      title,
      description: `${ending} ${t("web.run.dare", { points })}`.trim(),
      script: review.progress === null ? undefined : "review.js",
    },
    html`${picture(visit, scene, "scene")}
      <h1>${title}</h1>
      <p>${ending}</p>
      <p class="dim">
        ${t(score.daily ? "web.run.facts.daily" : "web.run.facts", { hero: heroName(say, score), seed, date: score.endedAt.slice(0, 10) })}
      </p>
      <p class="row">
        <a class="button primary" href="/?${String(new URLSearchParams({ seed, dungeon, rank: String(rank) }))}"
          >${t("web.run.try")}</a
        >
        ${
          view &&
          html`<a class="button" href="/runs/${run.id}/replay">${t("web.run.replay")}</a>
            <a href="/runs/${run.id}/file">${t("web.run.file")}</a>`
        }
      </p>
      ${run.isOwn && sharing(visit, run)}
      <dl class="figures">
        ${figures.map(
          ([label, value]) =>
            html`<div>
              <dt>${label}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      <h2>${t("record.heading.party")}</h2>
      <ul class="cards">
        ${view ? view.party.map((hero) => heroCard(visit, view, hero)) : score.party.map((hero) => briefCard(visit, hero))}
      </ul>
      ${view && view.relics.length > 0 && relics(visit, view)} ${view && reviewSection(visit, review)}`,
  );
}

function sharing({ t, origin }: Visit, { id, isShared }: FoundRun): Html {
  return html`<form class="alert row" method="post" action="/runs/${id}">
    <input type="hidden" name="shared" value="${String(!isShared)}" />
    <span
      >${t(isShared ? "web.run.shared" : "web.run.private")}
      ${isShared && html`<a class="address" href="/runs/${id}">${origin}/runs/${id}</a>`}</span
    >
    <button class="${isShared ? "" : "primary"}">${t(isShared ? "web.run.unshare" : "web.run.share")}</button>
  </form>`;
}

function heroCard(visit: Visit, view: View, hero: HeroView): Html {
  const { say } = visit;
  const { title, kind } = describeUnit(say, hero, unitNames(say, view)(hero.id));
  const gear = GEAR_SLOTS.flatMap((slot) => hero.gear[slot] ?? []).map((id) => nameOf(say, "items", id));
  return html`<li class="card">
    ${heroPicture(visit, hero)}
    <h3>${title}</h3>
    <p class="dim">${kind}</p>
    <p>${gear.join(", ")}</p>
    <p class="dim">${hero.skills.map((id) => nameOf(say, "skills", id)).join(", ")}</p>
  </li>`;
}

function briefCard(visit: Visit, hero: Score["party"][number]): Html {
  const { t, say } = visit;
  return html`<li class="card">
    ${heroPicture(visit, hero)}
    <h3>${hero.kind ? nameOf(say, "heroes", hero.kind) : t(`terms.troop.${hero.troop}`)}</h3>
    <p class="dim">${t("terms.level", { level: hero.level })}</p>
  </li>`;
}

function relics(visit: Visit, { relics }: View): Html {
  const { t, say } = visit;
  const cardOf = ({ id }: View["relics"][number]): Html => {
    const { title, kind, facts } = describeRelic(say, id);
    return html`<li class="card">
      ${picture(visit, relicSprite(say.content, id))}
      <h3>${title}</h3>
      <p class="dim">${kind}</p>
      ${facts.map((fact) => html`<p>${fact}</p>`)}
    </li>`;
  };
  return html`<h2>${t("web.run.relics")}</h2>
    <ul class="cards">
      ${relics.map(cardOf)}
    </ul>`;
}
