import type { Sprite } from "../../../core/index.js";
import { drawSprite, SPRITE } from "../../art/index.js";
import type { Canvas, Key, Line } from "../../app/index.js";
import {
  type Article,
  drawArticle,
  drawRule,
  isLarge,
  isNarrow,
  isShort,
  linesAt,
  type Menu,
  type Pager,
  rowsOf,
  splitPanes,
} from "../../widgets/index.js";
import type { Card } from "./card-text.js";
import { drawPreview, headingOf, type Preview } from "./preview.js";

export const WIDEST_COUNTER = 120;

export function articleOf({ title, kind, picture, facts, gain, flavour }: Card): Article {
  return {
    picture,
    head: [title, ...(kind ? [kind] : []), ...facts],
    body: [...(gain ? [gain] : []), ...(flavour ? [{ text: flavour, style: "dim" } as const] : [])],
  };
}

export interface Counter {
  menu: Pick<Menu, "draw" | "heightIn">;
  article: Article;
  preview: Preview;
  /** The least rows for the preview, so that the list keeps its height from line to line. */
  previewRows: number;
  /** Stands behind the counter, in a large window. */
  keeper?: Sprite | undefined;
  pagers: Record<"article" | "preview", Pager>;
}

/** The page keys scroll whichever text has more to show. Says whether they did. */
export function turnPages(pagers: Counter["pagers"], key: Key): boolean {
  const scrolling = key.action?.startsWith("page") ? Object.values(pagers).filter((pager) => pager.scrolls) : [];
  for (const pager of scrolling) pager.onKey(key);
  return scrolling.length > 0;
}

/** A list of goods, the selected one, and what it would change. In a small window the last two scroll as one. */
export function drawCounter(canvas: Canvas, { menu, article, preview, previewRows, pagers, keeper }: Counter): void {
  const listWidth = Math.min(48, canvas.width >> 1);
  if (isNarrow(canvas) || isShort(canvas)) {
    const listRows = Math.min(menu.heightIn(canvas), 2 * Math.round(canvas.height * 0.22));
    const { list, detail } = splitPanes(canvas, { listWidth, listRows });
    menu.draw(list);
    const body = (width: number): Line[] => [
      ...linesAt(article.body, width).slice(0, 1),
      headingOf(preview),
      ...linesAt(preview.lines, width),
    ];
    const margin = Number(isNarrow(canvas));
    return drawArticle(detail.region(margin, 0, detail.width - 2 * margin), pagers.article, { ...article, body });
  }
  const rows = 1 + Math.max(previewRows, isLarge(canvas) ? rowsOf(preview.lines, canvas.width - 2) : 0);
  const top = Math.min(canvas.height - rows, Math.max(menu.heightIn(canvas) + 2, 22));
  drawRule(canvas, 0);
  const { list, detail } = splitPanes(canvas.region(0, 1, canvas.width, top - 1), { listWidth, listRows: 0 });
  menu.draw(list);
  const stall =
    keeper && keeper !== article.picture && detail.height >= 2 * SPRITE.big.height + 2 ? SPRITE.big.height : 0;
  drawArticle(detail.region(0, 0, detail.width, detail.height - stall), pagers.article, article);
  if (keeper && stall > 0) drawSprite(detail.region(0, detail.height - stall), keeper, { align: "right", flip: true });
  drawPreview(canvas.region(0, top), pagers.preview, preview);
}
