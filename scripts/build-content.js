import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";

/** Makes a bundle load the data reader late, and trust the snapshot while data/ is unchanged. */
export const lazyReader = {
  name: "lazy-reader",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/link\.js$/ }, ({ resolveDir }) =>
      resolveDir.endsWith(join("src", "content")) ? { path: join(resolveDir, "link.bundled.ts") } : undefined,
    );
  },
};

/** Writes the reader's own bundle, and the snapshot of data/ once that has passed its checks. */
export async function buildContent() {
  const result = await build({
    entryPoints: ["src/content/reader/index.ts"],
    outfile: "dist/reader.cjs",
    bundle: true,
    minify: true,
    metafile: true,
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
  });
  createRequire(import.meta.url)("../dist/reader.cjs").snapshotData("data", "dist");
  return result;
}
