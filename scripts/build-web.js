import { copyFileSync } from "node:fs";
import { build } from "esbuild";

/** Builds the site's files into dist/web. Each is named for its contents, so that a browser can keep it for good. */
export async function buildWeb() {
  const result = await build({
    entryPoints: ["web/play.ts", "web/text.ts", "web/review.ts", "web/site.css", "web/icon.svg"],
    outdir: "dist/web",
    entryNames: "[name].[hash]",
    assetNames: "[name].[hash]",
    loader: { ".woff2": "file", ".svg": "copy" },
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    logLevel: "error",
    metafile: true,
  });
  copyFileSync("web/fonts/LICENSE.txt", "dist/FONT-LICENSES.txt");
  return result;
}
