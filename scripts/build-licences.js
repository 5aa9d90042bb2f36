import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Bundling a library is redistributing it, so its licence goes along. `builds` are esbuild's results. */
export function writeLicences(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const terms = file
      ? readFileSync(join(folder, file), "utf8").trim()
      : `${license} licence, copyright ${author.name ?? author}.`;
    return `==== ${name} ${version} ====\n\n${terms}\n`;
  });
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", ["These libraries are bundled into dist/.\n", ...notices].join("\n"));
}
