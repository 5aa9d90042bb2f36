import { hasBatchim, josa } from "es-hangul";
import { expect, test } from "vitest";
import { printable } from "../../src/lib/index.js";
import { fill as fillParsed, parseTemplate } from "../../src/text/catalogue/template.js";
import { createTranslator, localeLanguage, toAscii } from "../../src/text/index.js";

const fill = (message: string, params: Record<string, string | number>) => fillParsed(parseTemplate(message), params);

test("a count picks the singular only for one", () => {
  expect([0, 1, 2].map((n) => fill("{n|# turn|# turns}", { n }))).toEqual(["0 turns", "1 turn", "2 turns"]);
});

test.each(["an Apple", "a Slime", "a Unicorn", "an Heirloom", "an Urchin", "a One-Eyed Rat", "The Warden"])(
  "the article in %s",
  (phrase) => expect(fill("{x:a}", { x: phrase.replace(/^an? /, "") })).toBe(phrase),
);

test.each([
  ["Slime", "Slimes"],
  ["Sling Thief", "Sling Thieves"],
  ["Dire Wolf", "Dire Wolves"],
  ["Crossbowman", "Crossbowmen"],
  ["Shaman", "Shamans"],
  ["Harpy", "Harpies"],
  ["Monkey", "Monkeys"],
  ["Leech", "Leeches"],
  ["Retiarius", "Retiarii"],
  ["Knight of Ash", "Knights of Ash"],
])("several of %s are %s", (x, many) => expect(fill("{x:s}", { x })).toBe(many));

test("particles agree with es-hangul on every final consonant", () => {
  for (let final = 0; final < 28; final++) {
    const x = String.fromCharCode("가".charCodeAt(0) + final);
    expect(fill("{x:이} {x:을} {x:은} {x:과} {x:으로}", { x })).toBe(
      (["이/가", "을/를", "은/는", "와/과", "으로/로"] as const).map((pair) => josa(x, pair)).join(" "),
    );
    expect(fill("{x:이다}", { x })).toBe(x + (hasBatchim(x) ? "이다" : "다"));
  }
});

test.each([
  ["1", "1을 1로"],
  ["2", "2를 2로"],
  ["3", "3을 3으로"],
  ["10", "10을 10으로"],
  ["40%", "40%를 40%로"],
  ["슬라임 A", "슬라임 A를 슬라임 A로"],
  ["HP", "HP를 HP로"],
  ["URL", "URL을 URL로"],
  ["Goblin", "Goblin을 Goblin으로"],
  ["Slime", "Slime을 Slime으로"],
  ["Apple", "Apple을 Apple로"],
  ["Warrior", "Warrior를 Warrior로"],
  ["'검'", "'검'을 '검'으로"],
  ["사과(2턴)", "사과(2턴)를 사과(2턴)로"],
])("particles after %s go by how it is read", (x, expected) => expect(fill("{x:을} {x:으로}", { x })).toBe(expected));

test("a parameter stays text", () => {
  expect(fill("{a} {b}", { a: "{b} $& {red-fg}", b: "\x1b[31mx\u202e\ny" })).toBe("{b} $& {red-fg} [31mx y");
  expect(fill("{n|#|# s}", { n: "$'" })).toBe("$' s");
});

test("printable drops every control and format character, and keeps the rest", () => {
  expect(printable("a\x00\x07\x7f\x9b\u200b\u2066\ufeff\ud800b\r\n\tc")).toBe("ab c");
  expect(printable("관우 é 🐉")).toBe("관우 é 🐉");
});

test.each([
  [{ LANG: "ko_KR.UTF-8" }, "ko"],
  [{ LANG: "ko_KR.UTF-8", LC_ALL: "C" }, "en"],
  [{ LANG: "en_GB.UTF-8", LC_ALL: "", LC_MESSAGES: "ko" }, "ko"],
  [{ LANG: "kok_IN" }, "en"],
  [{}, "en"],
])("the locale %o means %s", (env, lang) => expect(localeLanguage(env)).toBe(lang));

test("ASCII replaces typographic marks, and means English", () => {
  expect(toAscii("“Café” ×2 – 3… 검")).toBe('"Cafe" x2 - 3... ?');
  const t = createTranslator("ko", { ascii: true });
  expect([t("terms.span", { min: 1, max: 2 }), t.words({ en: "Épée", ko: "검" })]).toEqual(["1-2", "Epee"]);
});

test("Korean joins a pair with a particle, and more with commas", () => {
  const t = createTranslator("ko");
  expect([t.list(["검", "활"]), t.list(["검", "활", "창"])]).toEqual(["검과 활", "검, 활, 창"]);
});

test("two translators do not affect each other, and English stands in for a pack's missing Korean", () => {
  const [en, ko] = [createTranslator("en"), createTranslator("ko")];
  expect([ko("terms.risk.safe"), en("terms.risk.safe"), ko.words({ en: "Imp" })]).toEqual(["안전", "Safe", "Imp"]);
  expect([en.list(["a", "b", "c"]), ko.list(["a", "b"], "or"), en.list([])]).toEqual(["a, b and c", "a 또는 b", ""]);
});
