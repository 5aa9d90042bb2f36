import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePage } from "../../scripts/reference/page.js";
import { content, contentWith, gear } from "./support/content.js";

const read = (page: string) =>
  readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8").replaceAll("\r", "");

test("docs/rules.md is up to date with data/", () => {
  expect(read("rules.md"), "run `npm run docs`").toBe(referencePage(content));
});

test("the reference follows the data", () => {
  const page = referencePage(
    contentWith({ items: [gear("a|b", "shield", { stats: { armor: 77 } })], rules: (own) => (own.battle.focus = 61) }),
  );
  expect(page).toContain("| Focus | +61 points");
  expect(page).toMatch(/\| a\\\|b .*\+77/);
  expect(page).not.toMatch(/undefined|NaN|\[object/);
});

test("neither the manual nor the reference names a creature of Mt. Steel", () => {
  const names = [...content.heroes.values()]
    .filter(({ creature }) => creature)
    .flatMap(({ name }) => Object.values(name));
  expect(names).toHaveLength(6);
  for (const page of ["manual.md", "rules.md"])
    expect(read(page)).not.toMatch(new RegExp(`(?<![a-z])(${names.join("|")})`, "i"));
});

test("the manual's links into the reference all lead somewhere", () => {
  const headings = [...read("rules.md").matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title!.toLowerCase().replaceAll(" ", "-"),
  );
  const anchors = [...read("manual.md").matchAll(/rules\.md#([\w-]+)/g)].map(([, anchor]) => anchor);
  expect(anchors.length).toBeGreaterThan(0);
  expect(anchors.filter((anchor) => !headings.includes(anchor!))).toEqual([]);
});
