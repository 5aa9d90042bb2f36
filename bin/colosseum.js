#!/usr/bin/env node
// CommonJS, by the package.json beside it: Node starts sooner without its loader for ES modules.
require("./launch.js").launch();
