import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadContent, packageRoot } from "../../src/content/index.js";
import { referencePage } from "./page.js";

writeFileSync(join(packageRoot(), "docs", "rules.md"), referencePage(loadContent()));
