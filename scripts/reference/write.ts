import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadContent } from "../../src/node/data/index.js";
import { packageRoot } from "../../src/node/index.js";
import { fieldsPage } from "./fields.js";
import { referencePage } from "./page.js";

writeFileSync(join(packageRoot(), "docs", "rules.md"), referencePage(loadContent()));
writeFileSync(join(packageRoot(), "docs", "fields.md"), fieldsPage().text);
