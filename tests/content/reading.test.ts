import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/content/index.js";
import { parseScenario } from "../../src/content/reader/index.js";
import { nearest } from "../../src/lib/index.js";
import { loadContent, readScenario } from "../../src/node/data/index.js";
import { createTranslator } from "../../src/text/index.js";
import { tempDir } from "../support/cli.js";
import { errorOf, mistakesOf } from "./support.js";

const content = loadContent();
const read = (source: string | Uint8Array) => () => parseScenario(content, source, "fight.json");

describe("a file reads the same however it was saved", () => {
  const clean = '{\n"seed": "투기장",\n"foes": [{"monster": "slime", "troop": "archer"}]\n}\n';
  const utf16 = (text: string) => Buffer.from(text, "utf16le");

  test.each<[string, string | Uint8Array]>([
    ["with a byte order mark", `\uFEFF${clean}`],
    ["with CRLF", clean.replaceAll("\n", "\r\n")],
    ["as PowerShell's UTF-16", utf16(`\uFEFF${clean.replaceAll("\n", "\r\n")}`)],
    ["as big-endian UTF-16", utf16(`\uFEFF${clean}`).swap16()],
    ["with comments", `// first\r${clean.replace('"foes"', '/* [{ */ "foes"')} // last`],
    ["with a comment in a legacy encoding", Buffer.concat([Buffer.from("// caf\xe9\n", "latin1"), Buffer.from(clean)])],
    ["with trailing commas", clean.replace('"archer"}]', '"archer",},],')],
    ["with ids in another case", clean.replace("slime", "SLIME").replace("archer", " Archer")],
    ["with Hangul decomposed", clean.normalize("NFD")],
    ["with null for a field left out", clean.replace("{", '{"gold": null,')],
    ["with an editor's $schema", clean.replace("{", '{"$schema": "scenario.schema.json",')],
  ])("%s", (_, source) => {
    expect(read(source)()).toEqual({ seed: "투기장", foes: [{ monster: "slime", troop: "archer" }] });
  });
});

describe("mistakes", () => {
  const broken = `{
  "bely": 50,
  "gold": "lots",
  "gold": 5
  "party": [{"hero": "warior", "level": 1.5, "troop": "archr"}],
  "foes": [{"monster": "golem", "slot": 1}, {"slot": 1}]
}`;

  test("all come at once, in order, each with its line, field and nearest word", () => {
    const found = errorOf(read(broken)).problems.map(({ line, field, code, nearest }) => [line, field, code, nearest]);
    expect(found).toEqual([
      [2, "bely", "unknown-field", "belly"],
      [3, "gold", "expected-number", null],
      [4, "gold", "duplicate-field", null],
      [5, "", "syntax-comma", null],
      [5, "party[0].hero", "no-such-heroes", "warrior"],
      [5, "party[0].level", "expected-whole", null],
      [5, "party[0].troop", "not-one-of", "archer"],
      [6, "foes[0].monster", "no-such-monsters", expect.stringContaining("golem")],
      [6, "foes[1].slot", "slot-taken", null],
    ]);
  });

  test("are told in either language", () => {
    const error = errorOf(read('{\n  "bag": ["aple"]\n}'));
    expect(error.message).toBe('fight.json:2:11: bag[0]: There is no item "aple". Did you mean "apple"?');
    expect(error.describe(createTranslator("en"))).toEqual([error.message]);
    expect(error.describe(createTranslator("ko"))).toEqual([
      'fight.json:2:11: bag[0]: 그런 아이템이 없습니다: "aple". 혹시 "apple" 아닌가요?',
    ]);
  });

  test.each([
    ["", "empty-file"],
    ["// nothing", "empty-file"],
    ["[]", "expected-object"],
    ["null", "expected-object"],
    ['{"seed": 1', "syntax-brace"],
    ['{"seed": ', "syntax-end"],
    ["{'seed': 1}", "syntax-token"],
    ['{"party": [{"atk": NaN\n}\n]\n}', "syntax-token"],
    ['{"seed": 1} {}', "syntax-after-end"],
    ['{"seed": "a\\q"}', "syntax-escape"],
    ['{"gold": 1e999}', "gold expected-number"],
    ['{"__proto__": {"gold": 1}}', "__proto__ unknown-field"],
    ['{"bag": ["constructor"]}', "bag[0] no-such-items"],
  ])("%j is refused as %s", (source, mistake) => {
    expect(mistakesOf(read(source))).toEqual([mistake]);
  });

  test("text in a legacy encoding is refused, not garbled", () => {
    expect(mistakesOf(read(Buffer.from('{"seed": "caf\xe9"}', "latin1")))).toEqual(["bad-encoding"]);
  });

  test("UTF-16 without its mark is refused, with how to save it", () => {
    expect(errorOf(read(Buffer.from("{}", "utf16le"))).message).toContain("Save the file as UTF-8");
  });

  test("what a message quotes cannot reach the terminal as an escape", () => {
    const { message } = errorOf(read('{"bag": ["\\u001b[2J"], "\\u202eevil": 1}'));
    expect(message).toContain("\\u001b[2J");
    expect(message.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });

  test("a missing file and a folder are named", () => {
    const folder = tempDir();
    expect(errorOf(() => readScenario(content, `${folder}/no.json`)).message).toMatch(/no\.json: No such file/);
    expect(mistakesOf(() => readScenario(content, folder))).toEqual(["not-a-file"]);
  });
});

describe("limits", () => {
  test("a file may be as large as the limit, and no larger", () => {
    expect(read("{}".padEnd(LIMITS.fileBytes))()).toEqual({});
    expect(mistakesOf(read("{}".padEnd(LIMITS.fileBytes + 1)))).toEqual(["too-big"]);
  });

  test.runIf(process.platform !== "win32")("an endless file is not read to its end", () => {
    expect(mistakesOf(() => readScenario(content, "/dev/zero"))).toEqual(["too-big"]);
  });

  test.each(["[", '{"a":', "[}"])("deep nesting of %s never reaches the parser", (opening) => {
    expect(mistakesOf(read(opening.repeat(100_000)))).toEqual(["too-deep"]);
  });

  test("an overlong list is one mistake", () => {
    expect(mistakesOf(read(JSON.stringify({ bag: Array(LIMITS.entries + 1).fill("x") })))).toEqual(["bag too-many"]);
  });

  test("mistakes past the limit are counted", () => {
    const fields = Array.from({ length: LIMITS.problems + 7 }, (_, index) => [`field${index}`, 1]);
    const error = errorOf(read(JSON.stringify(Object.fromEntries(fields))));
    expect([error.problems.length, error.unlisted]).toEqual([LIMITS.problems, 7]);
    expect(error.message).toMatch(/7 more/);
  });
});

test.each([
  ["slmie", "slime"],
  ["Rock_Golem", "rock-golem"],
  ["golem", "rock-golem"],
  ["unicorn", undefined],
  ["x", undefined],
])("the word nearest to %s is %s", (word, meant) => {
  expect(nearest(word, ["n", "stump", "slime", "rock-golem"])).toBe(meant);
});
