import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

/**
 * In the program, a file of messages is parsed when it is first read. As object literals, the messages of every screen
 * in both languages would be built at each launch.
 */
export const lateMessages = {
  name: "late-messages",
  setup(build) {
    build.onLoad({ filter: /catalogue[\\/]areas\.ts$/ }, () => {
      const areas = readdirSync("data/text/en").map((file) => {
        const getters = readdirSync("data/text").map((language) => {
          const json = JSON.stringify(JSON.parse(readFileSync(`data/text/${language}/${file}`, "utf8")));
          return `get ${language}() { return parsed["${language}/${file}"] ??= JSON.parse(${JSON.stringify(json)}); }`;
        });
        return `"${basename(file, ".json")}": { ${getters.join()} }`;
      });
      return { contents: `const parsed = {}; export const AREAS = { ${areas.join()} };` };
    });
  },
};
