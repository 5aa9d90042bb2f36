import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { getMimeType } from "hono/utils/mime";
import { getOrCreate, must } from "../../lib/index.js";
import { packageRoot } from "../../node/index.js";

/** The best of all would keep the first visitor waiting for a second. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
const COMPRESSORS = {
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes, BROTLI),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes),
};

interface Asset {
  body: Buffer<ArrayBuffer>;
  headers: Record<string, string>;
}

/** The site's scripts, styles and fonts, as scripts/build-web.js left them. Each has a hash of its contents in its name. */
export class Assets {
  private readonly files = new Map<string, Asset["body"]>();
  private readonly compressed = new Map<string, Promise<Asset["body"]>>();

  constructor() {
    const folder = join(packageRoot(), "dist", "web");
    for (const name of readdirSync(folder)) this.files.set(name, readFileSync(join(folder, name)));
  }

  /** Takes a name without its hash, such as "play.js". */
  pathOf(plain: string): string {
    const name = [...this.files.keys()].find((each) => each.replace(/\.\w+(?=\.)/, "") === plain);
    return `/assets/${must(name, plain)}`;
  }

  async find(name: string, accepted = ""): Promise<Asset | null> {
    const bytes = this.files.get(name);
    if (!bytes) return null;
    const headers = {
      "Content-Type": must(getMimeType(name)),
      "Cache-Control": "public, max-age=31536000, immutable",
      Vary: "Accept-Encoding",
    };
    const encoding = (["br", "gzip"] as const).find((each) => accepted.split(/, */).includes(each));
    if (!encoding || extname(name) === ".woff2") return { body: bytes, headers };
    const body = await getOrCreate(this.compressed, `${encoding} ${name}`, () => COMPRESSORS[encoding](bytes));
    return { body, headers: { ...headers, "Content-Encoding": encoding } };
  }
}
