import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import themes from "../../data/ui/themes.json" with { type: "json" };
import {
  backgroundOf,
  Canvas,
  CellGrid,
  CLEAR,
  type Color,
  contrastOf,
  Display,
  foregroundOf,
  type GlyphSet,
  Palette,
  textOf,
  truncate,
  widthOf,
  wrap,
} from "../../src/ui/canvas/index.js";
import { frameSize } from "../../src/ui/index.js";
import { type VirtualOptions, VirtualTerminal } from "../support/terminal.js";

const COLORS = [...Object.keys(themes.dark.colors), ...Object.keys(themes.dark.dungeons.underground)] as Color[];

function easel(options: VirtualOptions = {}, glyphs: GlyphSet = "unicode") {
  const screen = new VirtualTerminal(options);
  const { terminal } = screen;
  const display = new Display(terminal.screen);
  terminal.open({ key() {}, mouse() {}, paste() {}, isPaste: () => false, refresh() {} });
  onTestFinished(() => terminal.close());
  const draw = (paint: (canvas: Canvas) => unknown) => {
    screen.output = "";
    display.compose(frameSize(terminal.screen), Palette.of("dark", terminal.capabilities.colors), glyphs, paint);
    terminal.show(() => display.cursor);
    return screen;
  };
  return Object.assign(screen, { draw, display });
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

  test("a cut takes a figure whole", () => {
    expect(["Burn 13×2", "deals 69–84", "hit 100%"].map((text) => textOf(truncate(text, text.length - 1)))).toEqual([
      "Burn …",
      "deals …",
      "hit …",
    ]);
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

describe("pictures", () => {
  const column = (...colors: number[]) => ({ width: 1, height: colors.length, colors });

  test("a clear half keeps the pixel that is under it", () => {
    const screen = easel().draw((canvas) => {
      canvas.pixels(0, 0, column(100, 101, 102, 103));
      canvas.pixels(0, 0.5, column(200, CLEAR, 102));
    });
    expect(screen.cell(0, 0)).toMatchObject({ char: "▄", fg: 200, bg: 100 });
    expect(screen.cell(0, 1)).toMatchObject({ char: " ", bg: 102 });
  });

  test("a grid is clipped, and keeps what is under its unset cells and clear backgrounds", () => {
    const grid = new CellGrid(4, 1);
    for (const x of [0, 1, 3]) grid.set(x, 0, String(x), 200);
    const screen = easel().draw((canvas) => {
      canvas.text(0, 0, "abcd", { bg: "selection" });
      canvas.region(1, 0, 2, 1).grid(-1, 0, grid);
    });
    expect(screen.lines[0]).toBe("a1cd");
    expect(screen.cell(1, 0)).toMatchObject({ fg: 200, bg: screen.cell(0, 0).bg });
  });
});

test("marks say where text went, and what was cut", () => {
  const screen = easel();
  screen.display.marks = [];
  screen.draw((canvas) => canvas.region(5, 5, 6, 3).box().line(0, "abcdef"));
  expect(screen.display.marks.at(-1)).toMatchObject({ rect: { x: 6, y: 6, width: 4 }, text: "abc…", whole: "abcdef" });
});

describe("painting", () => {
  test("an unchanged frame costs nothing, and one changed cell a few bytes", () => {
    const screen = easel().draw((canvas) => canvas.text(10, 10, "@..한글"));
    expect(screen.draw((canvas) => canvas.text(10, 10, "@..한글")).output).toBe("");
    expect(screen.draw((canvas) => canvas.text(10, 10, ".@.한글")).output).toMatch(/^[^가-힣]{2,60}$/);
  });

  test("a move or a colour that would have no effect is not sent", () => {
    const screen = easel().draw(() => {});
    const { output } = screen.draw((canvas) => {
      canvas.text(5, 2, [{ text: "a", style: "good" }, { text: " " }, { text: "b", style: "bad" }]);
      canvas.text(5, 3, "c", "bad");
    });
    expect(output.replaceAll("\x1b", "")).toMatch(/^\[3;6H\[48;5;\d+;38;5;\d+ma \[38;5;\d+mb\[4;6Hc\[m$/);
  });

  test("a click finds the topmost hotspot of this frame, whatever earlier frames had", () => {
    const screen = easel();
    const layers = fc.array(fc.constantFrom("spot", "text", "panel", "box", "titled"), { maxLength: 6 });
    const property = fc.property(layers, (kinds) => {
      let clicked = -1;
      screen.draw((canvas) =>
        kinds.forEach((kind, index) => {
          const area = canvas.region(0, 0, 9, 3);
          const inside =
            kind === "spot" || kind === "text"
              ? area
              : kind === "panel"
                ? area.panel()
                : area.frame({ title: kind === "titled" ? "t" : undefined });
          if (kind !== "text") inside.onClick(() => (clicked = index));
          if (kind !== "spot") inside.text(3, 0, String(index));
        }),
      );
      screen.display.click({ x: 1, y: 1 });
      expect(clicked).toBe(kinds.findLastIndex((kind) => kind !== "text"));
      expect(screen.lines[0]?.[3] ?? "-1").toBe(String(kinds.findLastIndex((kind) => kind !== "spot")));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("a label is only text, in any script, and a border has its kind", () => {
    const screen = easel().draw((canvas) =>
      canvas.region(0, 0, 20, 3).box({ title: "{bold}한글\x1b[31m", border: "double" }),
    );
    expect(screen.lines[0]).toBe("╔═ {bold}한글[31m ═╗");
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

  test.each(looks)("$theme in $depth colours has a contrast of at least 3:1", ({ theme, depth }) => {
    for (const dungeon of Object.keys(themes.dark.dungeons)) {
      const palette = Palette.of(theme, depth, dungeon);
      const attrs = COLORS.flatMap((fg) =>
        (["background", "selection"] as const).map((bg) => palette.attr({ fg, bg }, palette.paper)),
      );
      expect(
        attrs.filter((attr) => contrastOf(foregroundOf(attr), backgroundOf(attr)) < 3 || foregroundOf(attr) >= depth),
      ).toEqual([]);
    }
    expect(contrastOf(3, 15)).toBeCloseTo(1.7, 1);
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
