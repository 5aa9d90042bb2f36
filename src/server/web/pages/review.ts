import { html } from "hono/html";
import { luckLines, type Review } from "../../../session/index.js";
import type { ReviewState } from "../run-reviews.js";
import type { Visit } from "../visit.js";
import type { Html } from "./layout.js";

/** A short run's bars are no wider than those of a whole round. */
const LEAST_BARS = 12;

/** While it has a progress bar, the page's script fetches it again. */
export function reviewSection(visit: Visit, { review, progress, problem }: ReviewState): Html {
  const { t } = visit;
  const isJudged = review?.unjudged === null && progress === null && problem === null;
  return html`<section id="review">
    <h2>${t("review.title")}</h2>
    ${review && [luck(review), stages(visit, review)]} ${isJudged && mistakes(visit, review)}
    ${progress !== null && html`<p class="row dim"><progress value="${progress}"></progress>${t("web.run.judging")}</p>`}
    <p class="dim">${problem ?? review?.unjudged}</p>
  </section>`;
}

function luck(review: Review): Html {
  const [verdict, ...rolls] = luckLines(review);
  return html`<p><strong>${verdict}</strong></p>
    ${rolls.map((roll) => html`<p class="dim">${roll}</p>`)}`;
}

function stages({ t }: Visit, { chances, story }: Review): Html | false {
  const bars =
    chances.length > 0
      ? chances
      : story.map(({ health, ...rest }) => ({ ...rest, win: health, low: health, high: health }));
  const title = t(chances.length > 0 ? "review.heading.chances" : "review.heading.health");
  const width = 100 / Math.max(LEAST_BARS, bars.length);
  const percent = (value: number): string => `${value.toFixed(2)}%`;
  const barOf = ({ win, low, high, text, stage }: Review["chances"][number], index: number): Html => {
    const middle = percent((index + 0.5) * width);
    const isLabelled = bars.length <= LEAST_BARS || index % 3 === 0;
    return html`<g>
      <title>${text}</title>
      <rect
        x="${percent((index + 0.1) * width)}"
        y="${percent(100 - 100 * win)}"
        width="${percent(0.8 * width)}"
        height="${percent(100 * win)}"
      />
      <line x1="${middle}" x2="${middle}" y1="${percent(100 - 100 * high)}" y2="${percent(100 - 100 * low)}" />
      ${isLabelled && html`<text x="${middle}" y="100%" dy="18" text-anchor="middle">${stage}</text>`}
    </g>`;
  };
  const rule = (level: number): Html =>
    html`<line class="rule" x2="100%" y1="${100 - level}%" y2="${100 - level}%" /><text
        x="-6"
        y="${100 - level}%"
        dy="4"
        text-anchor="end"
        >${level}%</text
      >`;
  return (
    bars.length > 0 &&
    html`<h3>${title} <span class="dim">${chances.length > 0 && t("review.chances.note")}</span></h3>
      <svg class="chart" role="img" aria-label="${title}">${[0, 50, 100].map(rule)}${bars.map(barOf)}</svg>
      <details>
        <summary>${t("web.run.stages")}</summary>
        ${bars.map(({ text }) => html`<p>${text}</p>`)}
      </details>`
  );
}

function mistakes({ t }: Visit, review: Review): Html {
  const texts = review.mistakes.length > 0 ? review.mistakes.map(({ text }) => text) : [t("review.no-mistakes")];
  return html`<h3>${t("review.heading.mistakes")}</h3>
    ${texts.map((text) => html`<p class="card">${text}</p>`)}`;
}
