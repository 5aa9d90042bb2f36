import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { AREAS } from "../../src/text/catalogue/areas.js";
import { toAscii } from "../../src/text/catalogue/ascii.js";
import { withArticle } from "../../src/text/catalogue/english.js";
import { PARTICLES } from "../../src/text/catalogue/korean.js";
import { FORMS, PLACEHOLDER } from "../../src/text/catalogue/template.js";
import { type Language, LANGUAGES } from "../../src/text/index.js";

const messagesIn = (lang: Language) =>
  new Map(
    Object.entries(AREAS).flatMap(([area, files]) =>
      Object.entries<string>(files[lang]).map(([name, text]) => [`${area}.${name}`, text] as const),
    ),
  );
const en = messagesIn("en");
const ko = messagesIn("ko");
const parametersOf = (text: string) => [...new Set([...text.matchAll(PLACEHOLDER)].map((match) => match[1]!))].sort();
const keysWhere = (messages: Map<string, string>, wrong: (text: string, key: string) => boolean) =>
  [...messages].filter(([key, text]) => wrong(text, key)).map(([key, text]) => `${key}: ${text}`);

const literals = new Set<string>();
const patterns: RegExp[] = [];
const calls: { key: string; given: string[]; where: string }[] = [];

function scan(node: ts.Node, file: ts.SourceFile) {
  if (ts.isStringLiteralLike(node)) literals.add(node.text);
  if (ts.isTemplateExpression(node) && /^[\w-]+\./.test(node.head.text)) {
    const parts = [node.head.text, ...node.templateSpans.map((span) => span.literal.text)];
    patterns.push(new RegExp(`^${parts.map((part) => part.replace(/[^\w]/g, "\\$&")).join(".*")}$`));
  }
  if (ts.isCallExpression(node) && /(^|\.)t$/.test(node.expression.getText(file))) {
    const [key, params] = node.arguments;
    const spelledOut = !params || (ts.isObjectLiteralExpression(params) && params.properties.every((p) => p.name));
    if (key && ts.isStringLiteralLike(key) && spelledOut) {
      const given = params ? (params as ts.ObjectLiteralExpression).properties.map((p) => p.name!.getText(file)) : [];
      calls.push({ key: key.text, given, where: file.fileName });
    }
  }
  node.forEachChild((child) => scan(child, file));
}

for (const name of readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"))) {
  const file = ts.createSourceFile(name, readFileSync(`src/${name}`, "utf8"), ts.ScriptTarget.Latest);
  scan(file, file);
}

test.each(LANGUAGES)("every file in data/text/%s is in the catalogue", (lang) => {
  const areas = readdirSync(`data/text/${lang}`).map((name) => name.replace(/\.json$/, ""));
  expect(Object.keys(AREAS).sort()).toEqual(areas.sort());
});

test("no message is missing from either language", () => {
  expect(keysWhere(en, (text, key) => !text || !ko.get(key))).toEqual([]);
  expect(keysWhere(ko, (_, key) => !en.has(key))).toEqual([]);
});

test("both languages take the same parameters", () => {
  // A count that only makes an English verb agree has nothing to do in Korean.
  const shown = (text: string) => `${parametersOf(text.replace(/\{\w+\|[^#}]*\}/g, ""))}`;
  const differs = (text: string, key: string) =>
    ![shown(en.get(key) ?? text), `${parametersOf(en.get(key) ?? text)}`].includes(`${parametersOf(text)}`);
  expect(keysWhere(ko, differs)).toEqual([]);
});

test("every call gives the parameters that its message takes", () => {
  expect(calls.length).toBeGreaterThan(100);
  const short = calls.filter(({ key, given }) => parametersOf(en.get(key) ?? "").some((name) => !given.includes(name)));
  expect(short).toEqual([]);
});

test("every message is used", () => {
  expect(keysWhere(en, (_, key) => !literals.has(key) && !patterns.some((pattern) => pattern.test(key)))).toEqual([]);
});

test("every placeholder has a form that exists", () => {
  const unknown = (text: string) => [...text.matchAll(PLACEHOLDER)].some(([, , form]) => form && !FORMS.includes(form));
  expect([...keysWhere(en, unknown), ...keysWhere(ko, unknown)]).toEqual([]);
});

test("no Korean particle is fixed to a word that varies", () => {
  const particles = Object.entries(PARTICLES).flat().join("|");
  const fixed = new RegExp(`\\{\\w+\\}['"’”]?(${particles})(?![가-힣])|\\((${particles}|으)\\)`);
  expect(keysWhere(ko, (text) => fixed.test(text))).toEqual([]);
});

/** Every English text in a file of content, however deep. */
function englishIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return "en" in value && typeof value.en === "string" ? [value.en] : Object.values(value).flatMap(englishIn);
}

/** A capital A counts only at the start of a sentence: elsewhere it is a label, as in "Slime A". */
function wrongArticles(text: string): string[] {
  const phrases = text.match(/(?:(?<![\w'-])an?|(?<=^|[.!?:|] |")An?) (?:\d+|[A-Za-z][a-z]+\b(?!:\/))/gm) ?? [];
  return phrases.filter((phrase) => {
    const [article = "", word = ""] = phrase.split(" ");
    // In "a an attack" it is the key.
    if (word === "an") return false;
    // The singular of the word, since `withArticle` gives a plural none.
    return !withArticle(word.replace(/s+$/, "")).startsWith(`${article.toLowerCase()} `);
  });
}

test("a wrong article is told from a right one", () => {
  expect(wrongArticles("A 85% chance of a apple, or an 70% one. An sword.")).toEqual([
    "A 85",
    "a apple",
    "an 70",
    "An sword",
  ]);
  expect(wrongArticles("An 18% chance that Slime A attacks for an hour, and a 180 one.")).toEqual([]);
});

test("no English article is fixed to a word that varies, or wrong before its word or number", () => {
  const files = readdirSync("data").filter((name) => name.endsWith(".json"));
  const written = files.flatMap((name) => englishIn(JSON.parse(readFileSync(`data/${name}`, "utf8"))));
  expect(written).toContain("Take the dive");
  expect([...en.values(), ...written].filter((text) => /\b[Aa]n? \{/.test(text))).toEqual([]);
  expect([...en.values(), ...written, readFileSync("docs/rules.md", "utf8")].flatMap(wrongArticles)).toEqual([]);
});

test("the Korean is not English left as it was", () => {
  const prose = (text: string) => /\b[a-z]{3,} [a-z]{2,} [a-z]{3,}/.test(text) && !text.includes("colosseum");
  expect(keysWhere(ko, (text) => prose(text) && !/[가-힣]/.test(text))).toEqual([]);
});

test("every English message has an ASCII form", () => {
  const questions = (text: string) => text.split("?").length;
  const lossy = (text: string) => !/[가-힣]/.test(text) && questions(toAscii(text)) > questions(text);
  expect(keysWhere(en, lossy)).toEqual([]);
});
