import { parseArgs } from "node:util";
import { loadContent } from "../../src/node/data/index.js";
import { measurer } from "./figures.js";
import { QUESTIONS } from "./questions.js";
import { ROAD_QUESTIONS } from "./road-questions.js";

const { values } = parseArgs({
  options: {
    runs: { type: "string", default: "1000" },
    rivals: { type: "string" },
    seed: { type: "string", default: "1000000" },
    jobs: { type: "string" },
    data: { type: "string" },
  },
});
const [runs, jobs] = [Number(values.runs), values.jobs === undefined ? undefined : Number(values.jobs)];
const rivals = Number(values.rivals ?? runs);
if (![runs, rivals, jobs ?? 1].every((count) => Number.isInteger(count) && count > 0)) {
  console.error("--runs, --rivals and --jobs each take a whole number above 0.");
  process.exit(2);
}

const content = loadContent({ pack: values.data });
const measure = measurer(content, { runs, rivals, jobs, seed: values.seed }, (plan) =>
  console.error(`playing ${Object.values(plan).join(" ")}`),
);
const rows = ["| Question | Target | Measured | Met |", "| --- | --- | --- | --- |"];
for (const [question, ask] of Object.entries({ ...QUESTIONS, ...ROAD_QUESTIONS })) {
  for (const [index, { target, measured, met }] of (await ask(measure, content)).entries()) {
    rows.push(`| ${index === 0 ? question : ""} | ${target} | ${measured} | ${met ? "yes" : "**no**"} |`);
    if (!met) process.exitCode = 1;
  }
}
console.log(rows.join("\n"));
