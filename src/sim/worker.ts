import { parentPort, workerData } from "node:worker_threads";
import { type Batch, type Job, playBatch } from "./series.js";

parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(playBatch(workerData as Job, batch)));
