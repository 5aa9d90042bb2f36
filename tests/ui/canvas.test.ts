import unicode from "blessed/lib/unicode.js";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import themes from "../../data/ui/themes.json" with { type: "json" };
import {
  backgroundOf,
  Canvas,
  Cells,
  type Color,
  foregroundOf,
  type GlyphSet,
  Palette,
  spansOf,
  truncate,
  widthOf,
  wrap,
} from "../../src/ui/canvas/index.js";
import type { Line } from "../../src/ui/canvas/index.js";
import { type VirtualOptions, VirtualTerminal } from "../support/terminal.js";

const COLORS = [...Object.keys(themes.dark.colors), ...Object.keys(themes.dark.dungeons.underground)] as Color[];
const textOf = (line: Line) =>
  spansOf(line)
    .map(({ text }) => text)
    .join("");

function easel(options: VirtualOptions = {}, glyphs: GlyphSet = "unicode") {
  const screen = new VirtualTerminal(options);
  const { terminal } = screen;
  const cells = new Cells(terminal.width, terminal.height, new Palette("dark", terminal.capabilities.colors), glyphs);
  terminal.open({ key() {}, mouse() {}, paste() {}, refresh() {} });
  onTestFinished(() => terminal.close());
  const draw = (paint: (canvas: Canvas) => unknown) => {
    screen.output = "";
    cells.clear();
    paint(Canvas.over(cells));
    terminal.show(cells);
    return screen;
  };
  return Object.assign(screen, { draw });
}

describe("measuring", () => {
  test.each([
    ["abc", 3],
    ["슬라임", 6],
    ["ㅗ", 2],
    ["🟢🪨", 4],
    ["▲☠◎⚠█", 5],
    ["a\x1b\u202e\u0301", 1],
  ])("%s is %i wide", (text, width) => {
    expect(widthOf(text)).toBe(width);
  });

  test("the characters measured without a table agree with blessed's", () => {
    const ranges = [
      [0xae, 0x300],
      [0x2010, 0x2028],
      [0x2190, 0x2300],
      [0x2500, 0x25fd],
    ] as const;
    const glyphs = ranges.flatMap(([from, to]) => Array.from({ length: to - from }, (_, at) => from + at));
    expect(glyphs.filter((glyph) => widthOf(String.fromCodePoint(glyph)) !== unicode.charWidth(glyph))).toEqual([]);
  });

  test("a cut is marked, and never splits a wide character", () => {
    expect(textOf(truncate("고대 드래곤", 7))).toBe("고대 …");
    expect(textOf(truncate(["ab", { text: "cdef" }], 4))).toBe("abc…");
    expect(truncate("fits", 4)).toBe("fits");
  });

  test("wrapping keeps a word whole across styles, and breaks only one that is too long", () => {
    expect(wrap(["ab ", { text: "관우", style: "hero" }, "가 왔다"], 7).map(textOf)).toEqual(["ab", "관우가", "왔다"]);
    expect(wrap("abcdefg h\ni", 3).map(textOf)).toEqual(["abc", "def", "g h", "i"]);
  });
});

describe("drawing", () => {
  test("Hangul stops short of a border, and half of a covered character is blanked", () => {
    const screen = easel().draw((canvas) => {
      canvas.text(0, 1, "가나다라마바사");
      canvas.region(1, 0, 7, 3).box().text(0, 0, "콜로세움");
    });
    expect(screen.lines.slice(0, 3)).toEqual([" ┌─────┐", " │콜로 │마바사", " └─────┘"]);
  });

  test("text is never markup or an escape sequence", () => {
    const screen = easel().draw((canvas) => canvas.text(0, 0, "{red-fg}a\x1b]0;b\x07\x9b2J\u202e\nc"));
    expect(screen.lines[0]).toBe("{red-fg}a]0;b2Jc");
  });

  test("ASCII keeps every cell's place", () => {
    const screen = easel({}, "ascii").draw((canvas) => canvas.text(0, 0, "┌─█░⚠é한|"));
    expect(screen.lines[0]).toBe("+-#.!e? |");
  });

  test("the Linux console gets only glyphs that its font has", () => {
    expect(easel({}, "console").draw((canvas) => canvas.text(0, 0, "╭─█☠")).lines[0]).toBe("┌─█X");
  });

  test.each([
    [0, "░░░░"],
    [1, "▇░░░"],
    [50, "▇▇░░"],
    [99, "▇▇▇░"],
    [100, "▇▇▇▇"],
  ])("a bar at %i%% is %s", (value, bar) => {
    expect(easel().draw((canvas) => canvas.bar(0, 0, 4, value, 100)).lines[0]).toBe(bar);
  });
});

describe("painting", () => {
  test("an unchanged frame costs nothing, and one changed cell a few bytes", () => {
    const screen = easel().draw((canvas) => canvas.text(10, 10, "@..한글"));
    expect(screen.draw((canvas) => canvas.text(10, 10, "@..한글")).output).toBe("");
    expect(screen.draw((canvas) => canvas.text(10, 10, ".@.한글")).output).toBe("\x1b[7D.@");
  });

  test("each colour is named once a frame", () => {
    const screen = easel().draw(() => {});
    screen.draw((canvas) => [..."abcdefgh"].forEach((letter, x) => canvas.text(x, 0, letter, x % 2 ? "good" : "bad")));
    expect(screen.output.match(/38;5;/g)).toHaveLength(2);
  });

  const style = fc.record(
    {
      fg: fc.constantFrom<Color>("good", "bad", "faint"),
      bg: fc.constantFrom<Color>("selection"),
      bold: fc.boolean(),
      inverse: fc.boolean(),
      underline: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  const text = fc
    .array(fc.constantFrom("a", "b", " ", " ".repeat(11), "한", "█", "🔥"), { maxLength: 8 })
    .map((parts) => parts.join(""));
  const stroke = fc.tuple(fc.integer({ min: -2, max: 24 }), fc.nat(2), text, style);

  test.each(["xterm-256color", "screen", "ansi", "vt100"])(
    "on %s, a frame reached by changes looks like one drawn afresh",
    (TERM) => {
      const [changed, fresh] = [0, 1].map(() => easel({ columns: 24, rows: 3, env: { TERM } })) as [
        ReturnType<typeof easel>,
        ReturnType<typeof easel>,
      ];
      const seen = (screen: VirtualTerminal) =>
        Array.from({ length: 72 }, (_, at) => {
          const cell = screen.cell(at % 24, Math.floor(at / 24));
          return cell.width === 0 ? null : cell.char.trim() || cell.inverse || cell.underline ? cell : cell.bg;
        });
      const property = fc.property(fc.array(stroke, { maxLength: 8 }), (strokes) => {
        const paint = (canvas: Canvas) => strokes.forEach((args) => canvas.text(...args));
        fresh.terminal.invalidate();
        expect(JSON.stringify(seen(changed.draw(paint)))).toBe(JSON.stringify(seen(fresh.draw(paint))));
      });
      fc.assert(property, { seed: 1, numRuns: 150 });
    },
  );
});

describe("themes", () => {
  const looks = (["dark", "light", "colorblind"] as const).flatMap((theme) =>
    ([8, 16, 256] as const).map((depth) => ({ theme, depth })),
  );

  test.each(looks)("$theme in $depth colours never puts text on its own colour", ({ theme, depth }) => {
    const palette = new Palette(theme, depth);
    for (const dungeon of Object.keys(themes.dark.dungeons)) {
      palette.useDungeon(dungeon);
      const inks = COLORS.flatMap((fg) => COLORS.map((bg) => palette.ink({ fg, bg }, palette.paper)));
      expect(inks.filter((ink) => foregroundOf(ink) === backgroundOf(ink) || foregroundOf(ink) >= depth)).toEqual([]);
    }
  });

  test("the light theme names the same colours as the dark, and each dungeon has walls of its own", () => {
    expect(Object.keys(themes.light.colors)).toEqual(Object.keys(themes.dark.colors));
    for (const { dungeons } of [themes.dark, themes.light]) {
      expect(new Set(Object.values(dungeons).map(({ wall }) => wall[0])).size).toBe(
        Object.keys(themes.dark.dungeons).length,
      );
    }
  });

  test("without colour, a selection is in inverse video", () => {
    const screen = easel({ env: { NO_COLOR: "1" } }).draw((canvas) => {
      canvas.region(0, 0, 5, 1).fill({ bg: "selection" });
      canvas.text(0, 0, "ab", "good");
    });
    expect(screen.cell(0, 0)).toMatchObject({ char: "a", fg: -1, bg: -1, inverse: true });
  });
});
