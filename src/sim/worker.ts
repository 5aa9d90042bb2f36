import { parentPort, workerData } from "node:worker_threads";
import { aligned } from "../content/index.js";
import { type Batch, type Job, playBatch } from "./series.js";

const job = workerData as Job;
job.content = aligned(job.content);
parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(playBatch(job, batch)));
