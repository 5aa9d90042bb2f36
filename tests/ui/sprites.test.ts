import { mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import written from "../../data/sprites.json" with { type: "json" };
import paints from "../../data/ui/paints.json" with { type: "json" };
import type { ContentLists } from "../../src/content/index.js";
import type { Sprite } from "../../src/core/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { readSnapshot, writeSnapshot } from "../../src/node/snapshot.js";
import {
  arenaSprite,
  drawScene,
  drawSprite,
  drawStrip,
  eventSprite,
  relicGlyph,
  SPRITE,
  type SpriteOptions,
  spriteSize,
  standsSprite,
  unitSprite,
} from "../../src/ui/art/index.js";
import { Canvas, type ColorDepth, contrastOf, Display, type GlyphSet, Palette } from "../../src/ui/canvas/index.js";
import { frameSize } from "../../src/ui/index.js";
import { BAT, mistakesOf, packOf } from "../content/support.js";
import { tempDir } from "../support/cli.js";
import { VirtualTerminal } from "../support/terminal.js";

const content = loadContent();

function drawn(
  paint: (canvas: Canvas) => unknown,
  { depth = 256 as ColorDepth, glyphs = "unicode" as GlyphSet, theme = "dark" as "dark" | "light" } = {},
) {
  const screen = new VirtualTerminal();
  const { terminal } = screen;
  terminal.open({ key() {}, mouse() {}, paste() {}, isPaste: () => false, refresh() {} });
  onTestFinished(() => terminal.close());
  new Display(terminal.screen).compose(frameSize(terminal.screen), Palette.of(theme, depth), glyphs, paint);
  terminal.show(() => null);
  return screen;
}

const sizesOf = (drawings: string[][] = []) => drawings.map((rows) => `${rows[0]!.length}x${rows.length}`);
const fits = (rows: string[], width: number, height: number) =>
  rows.length <= height && rows.every((row) => row.length <= width);

describe("the game's pictures", () => {
  const units = [...content.heroes.keys(), ...content.monsters.keys()];
  const prefixed = (prefix: string, ids: Iterable<string>) => [...ids].map((id) => `${prefix}-${id}`);
  const modifiers = [...content.modifiers.values()].filter(({ from }) => /training|boss|smith|upgrade/.test(from));
  const offered = [
    ...prefixed("item", content.items.keys()),
    ...prefixed("wager", content.wagers.keys()),
    ...prefixed(
      "modifier",
      modifiers.map(({ id }) => id),
    ),
  ];
  const lacking = (ids: string[], has: (sprite: Sprite, id: string) => unknown) =>
    ids.filter((id) => !has(content.sprites.get(id) ?? { id }, id));

  test("every hero and foe has each size, in pixels and in text", () => {
    const wanted = (id: string) => (content.monsters.get(id)?.rank === "boss" ? "8x8,16x16,24x24" : "8x8,16x16");
    expect(lacking(units, ({ pixels }, id) => sizesOf(pixels).join() === wanted(id))).toEqual([]);
    expect(lacking(units, ({ text }) => text?.length === 2 && fits(text[0]!, 8, 4) && fits(text[1]!, 13, 5))).toEqual(
      [],
    );
  });

  test("every relic has an icon, in pixels, in text and in one character", () => {
    const ids = [...content.relics.keys()].map((id) => `relic-${id}`);
    const isWhole = ({ pixels, text, glyph }: Sprite) =>
      sizesOf(pixels).join() === "8x8" && text && glyph && fits(text[0]!, 8, 4);
    expect(lacking(ids, isWhole)).toEqual([]);
  });

  test("every item, wager, boon and training has an icon of its own", () => {
    const isWhole = ({ pixels, text }: Sprite) => sizesOf(pixels).join() === "8x8" && text && fits(text[0]!, 8, 4);
    expect(lacking(offered, isWhole)).toEqual([]);
    expect(new Set(offered.map((id) => content.sprites.get(id)!.pixels!.join())).size).toBe(offered.length);
  });

  test("every event has a picture of its own, and borrows its small forms", () => {
    const isWhole = ({ pixels, text }: Sprite) => sizesOf(pixels).join().startsWith("16x16,8x8") && text;
    expect([...content.events.keys()].filter((id) => !isWhole(eventSprite(content, id)))).toEqual([]);
  });

  test("the title, the endings and every dungeon have a picture for six rows, in pixels and in text", () => {
    const places = [...content.dungeons.keys()].flatMap((id) => [
      `arena-${id}`,
      `walls-${id}`,
      `stands-${id}`,
      `stands-${id}-cheering`,
    ]);
    const isWhole = ({ pixels, text }: Sprite) => pixels && text && pixels[0]!.length <= 12 && text[0]!.length <= 6;
    expect(lacking(["scene-title", "scene-won", "scene-lost", ...places], isWhole)).toEqual([]);
  });

  test("no picture is left over from something that is gone or misspelt", () => {
    const shown = [
      ...units,
      ...offered,
      ...prefixed("relic", content.relics.keys()),
      ...prefixed("event", content.events.keys()),
    ];
    const others = [...content.sprites.keys()].filter((id) => !shown.includes(id));
    expect(others.filter((id) => !/^(any|icon|gate|keeper|scene|arena|stands|walls)-/.test(id))).toEqual([]);
  });

  test("no two things share a drawing", () => {
    const drawings = [...content.sprites.values()].flatMap(({ pixels = [], text = [] }) =>
      [...pixels, ...text].map(String),
    );
    expect(drawings.filter((drawing, at) => drawings.indexOf(drawing) !== at)).toEqual([]);
  });

  test("the build's snapshot gives each sprite back as it was written", () => {
    const root = tempDir();
    symlinkSync(resolve("data"), join(root, "data"), "junction");
    mkdirSync(join(root, "dist"));
    writeSnapshot({ sprites: written } as ContentLists, root);
    expect(readSnapshot(root)!.sprites).toEqual(written);
  });

  test("each paint's darker one is darker", () => {
    const table: Record<string, (typeof paints)["k"]> = paints;
    const lightness = (letter: string) => contrastOf(table[letter]!.of256, 16);
    expect(Object.keys(table).filter((letter) => lightness(table[letter]!.darker) >= lightness(letter))).toEqual(["k"]);
  });
});

describe("drawing", () => {
  const FLAG: Sprite = { id: "flag", pixels: [["wRR", "U.."]], text: [["|>)"]] };
  const flag = (options?: SpriteOptions) => (canvas: Canvas) => drawSprite(canvas.region(0, 0, 3, 1), FLAG, options);

  test("a cell holds two pixels, and what is behind shows through", () => {
    const screen = drawn(flag());
    expect(screen.cell(0, 0)).toMatchObject({ char: "▀", fg: paints.w.of256, bg: paints.U.of256 });
    expect(screen.cell(2, 0)).toMatchObject({ char: "▀", fg: paints.R.of256, bg: screen.cell(9, 9).bg });
  });

  test("flipped, it faces left", () => {
    expect(drawn(flag({ flip: true })).cell(2, 0).bg).toBe(paints.U.of256);
    expect(drawn(flag({ flip: true }), { glyphs: "ascii" }).lines[0]).toBe("(<|");
  });

  test("sixteen colours have their own paints", () => {
    expect(drawn(flag(), { depth: 16 }).cell(0, 0)).toMatchObject({ fg: paints.w.of16, bg: paints.U.of16 });
  });

  test.each([{ depth: 0 }, { depth: 8 }, { glyphs: "ascii" }, { glyphs: "narrow" }] as const)(
    "%o gets the text",
    (look) => {
      expect(drawn(flag(), look).lines[0]).toBe("|>)");
    },
  );

  test("a white edge stands out from the light theme's page", () => {
    const screen = drawn(flag(), { theme: "light" });
    expect(contrastOf(screen.cell(0, 0).fg, screen.cell(9, 9).bg)).toBeGreaterThan(1.5);
  });

  test("the largest drawing that fits stands on the last row, and none is cut", () => {
    const king = unitSprite(content, { kind: "king", troop: "infantry" });
    drawn((canvas) => {
      expect(drawSprite(canvas.region(0, 0, 20, 11), king)).toEqual({ x: 2, y: 3, ...SPRITE.big });
      expect(spriteSize(canvas, king)).toEqual(SPRITE.huge);
      expect(spriteSize(canvas, king, { zoom: true })).toEqual({ width: 48, height: 24 });
      expect(drawSprite(canvas.region(0, 0, 7, 9), king)).toBeNull();
    });
  });

  test("doubling rounds a corner off", () => {
    const block: Sprite = { id: "block", pixels: [["RR", "RR"]] };
    const screen = drawn((canvas) => drawSprite(canvas.region(0, 0, 4, 2), block, { zoom: true }));
    expect(screen.lines.slice(0, 2)).toEqual(["▄  ▄", "▀  ▀"]);
  });

  test("a scene keeps its middle, and a strip runs from side to side", () => {
    const sprite: Sprite = { id: "word", text: [["abcdef"]] };
    const screen = drawn((canvas) => {
      drawScene(canvas.region(0, 0, 2, 1), sprite);
      drawStrip(canvas.region(0, 1, 14, 1), sprite);
    });
    expect(screen.lines.slice(0, 2)).toEqual(["cd", "cdefabcdefabcd"]);
  });
});

describe("a pack", () => {
  const withSprite = (sprite: object) =>
    loadContent({ pack: packOf({ "enemies.json": [BAT], "sprites.json": [{ id: BAT.id, ...sprite }] }) });
  const bat = { kind: BAT.id, troop: "cavalry" } as const;

  test("what has no picture gets a stand-in", () => {
    expect(unitSprite(content, bat).id).toBe("any-cavalry");
    expect(unitSprite(content, { kind: null, troop: "archer" }).id).toBe("any-archer");
    expect(arenaSprite(content, "moon").id).toBe("arena-underground");
    expect(standsSprite(content, "moon", true).id).toBe("stands-underground-cheering");
    expect(relicGlyph(content, "unheard-of").text).toBe("*");
  });

  test("one large drawing serves small places and plain terminals too", () => {
    const sprite = unitSprite(withSprite({ pixels: [Array(20).fill("R".repeat(20))] }), bat);
    const small = (canvas: Canvas) => drawSprite(canvas.region(0, 0, 8, 4), sprite);
    expect(drawn(small).cell(7, 3).bg).toBe(paints.R.of256);
    expect(drawn(small, { depth: 0 }).lines.join()).toContain("o o");
    const tall: Sprite = { id: "tall", text: [Array(9).fill("0123456789")] };
    expect(drawn((canvas) => drawSprite(canvas.region(0, 0, 8, 4), tall)).lines[3]).toBe("12345678");
  });

  test("a sprite may be like another", () => {
    const { pixels, text } = content.sprites.get("cave-bat")!;
    expect(unitSprite(withSprite({ like: "cave-bat", color: "red" }), bat)).toMatchObject({
      pixels,
      text,
      color: "red",
    });
  });

  test("redrawing leaves saves and replays as they were", () => {
    expect(loadContent({ pack: packOf({ "sprites.json": [{ id: "slime", pixels: [["R"]] }] }) }).id).toBe(content.id);
  });

  test.each([
    [{ pixels: [["RR", "R#"]] }, "pixels[0][1] bad-paint"],
    [{ pixels: [["RR", "R"]] }, "pixels[0][1] ragged-rows"],
    [{ text: [["\x1b[2J"]] }, "text[0][0] not-ascii"],
    [{ like: "cave-bta" }, "like no-such-sprites"],
    [{ color: "red" }, "no-drawing"],
  ])("%j is refused", (sprite, mistake) => {
    expect(mistakesOf(() => withSprite(sprite)).join()).toContain(mistake);
  });
});
