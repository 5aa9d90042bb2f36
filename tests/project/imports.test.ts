import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "../support/cli.js";

/** Each folder may import only from the levels before its own. `index.ts` is the package's exports. */
const LEVELS = [
  ["lib"],
  ["core"],
  ["text"],
  ["content", "bots"],
  ["session"],
  ["node"],
  ["ui", "tools"],
  ["server"],
  ["cli", "index.ts"],
];

const levelOf = (folder: string) => LEVELS.findIndex((level) => level.includes(folder));
const folderOf = (path: string) => path.split("/")[0]!;

/** Types are erased first where `runtime` is asked for, since a cycle of types cannot fail on loading. */
function importsOf(path: string, text: string, { runtime = false } = {}) {
  const source = runtime ? text.replace(/^(import|export) type [^;]*;/gm, "") : text;
  return ts
    .preProcessFile(source)
    .importedFiles.map(({ fileName }) =>
      fileName.startsWith(".") ? `./${posix.join(posix.dirname(path), fileName).replace(/\.js$/, ".ts")}` : fileName,
    );
}

const sources = new Map(
  readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(ROOT, "src", path), "utf8")]),
);
const edges = [...sources].flatMap(([from, text]) => importsOf(from, text).map((to) => ({ from, to })));
const inSource = (to: string) => to.startsWith("./") && !to.startsWith("./../");
const crossings = edges
  .filter(({ to }) => inSource(to))
  .map(({ from, to }) => ({ from, to: to.slice(2) }))
  .filter(({ from, to }) => folderOf(from) !== folderOf(to));

function cyclesIn(files: Map<string, string>) {
  const cycles: string[] = [];
  const done = new Set<string>();
  const visit = (path: string, trail: string[]) => {
    if (trail.includes(path)) return void cycles.push([...trail.slice(trail.indexOf(path)), path].join(" > "));
    if (done.has(path)) return;
    const next = importsOf(path, files.get(path) ?? "", { runtime: true }).filter(inSource);
    for (const to of next) visit(to.slice(2), [...trail, path]);
    done.add(path);
  };
  for (const path of files.keys()) visit(path, []);
  return cycles;
}

function linesMatching(pattern: RegExp, wanted: (path: string) => boolean) {
  return [...sources]
    .filter(([path]) => wanted(path))
    .flatMap(([path, text]) =>
      text
        .replace(/\/\*[^]*?\*\/|\/\/.*/g, "")
        .split("\n")
        .filter((line) => pattern.test(line))
        .map((line) => `${path}: ${line.trim()}`),
    );
}

test("every folder has its level", () => {
  expect([...new Set([...sources.keys()].map(folderOf))].filter((folder) => levelOf(folder) < 0)).toEqual([]);
});

test("imports go only downwards", () => {
  expect(crossings.length).toBeGreaterThan(50);
  expect(crossings.filter(({ from, to }) => levelOf(folderOf(to)) >= levelOf(folderOf(from)))).toEqual([]);
});

test("a folder is entered only through an index", () => {
  expect(crossings.filter(({ to }) => !to.endsWith("/index.ts"))).toEqual([]);
});

test("no file imports itself, however indirectly", () => {
  const circle = new Map(Object.entries({ "a.ts": 'import "./b.js";', "b.ts": 'export * from "./a.js";' }));
  expect(cyclesIn(circle)).toEqual(["a.ts > b.ts > a.ts"]);
  expect(cyclesIn(sources)).toEqual([]);
});

test.each([
  ["blessed", "ui"],
  ["ssh2", "server"],
  ["commander", "cli"],
])("only one folder knows %s: %s", (library, folder) => {
  expect(edges.filter(({ from, to }) => folderOf(to) === library && folderOf(from) !== folder)).toEqual([]);
});

test("the rules use no library but rot-js, and no Node API, clock or Math.random", () => {
  const pure = (path: string) => ["lib", "core", "bots"].includes(folderOf(path));
  expect(
    edges.filter(({ from, to }) => pure(from) && !inSource(to) && !["rot-js", "@noble"].includes(folderOf(to))),
  ).toEqual([]);
  const impure =
    /\b(Math\.random|Date|performance|process|console|Buffer|require|set(Timeout|Interval|Immediate)|Intl)\b/;
  expect(linesMatching(impure, pure)).toEqual([]);
});

test("only the command line exits or listens for signals", () => {
  expect(linesMatching(/\bprocess\.(exit\b|exitCode|on\(|once\()/, (path) => folderOf(path) !== "cli")).toEqual([]);
});
