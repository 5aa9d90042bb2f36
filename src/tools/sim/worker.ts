import { parentPort, workerData } from "node:worker_threads";
import { must } from "../../lib/index.js";
import { BotError } from "./file-bot.js";
import { type Batch, type Job, playAnyBatch } from "./series.js";

const job = workerData as Job;
const port = must(parentPort);

port.on("message", async (batch: Batch) => {
  // If a bot's promise can never settle, the thread then ends, which the pool reports.
  port.unref();
  try {
    port.postMessage(await playAnyBatch(job, batch));
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    port.postMessage(error.message);
  }
  port.ref();
});
