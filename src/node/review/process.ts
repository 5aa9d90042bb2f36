// The program of a process that does reviews' jobs, one at a time.

import { ReplayError, ReviewError } from "../../session/index.js";
import { doJob, type Job } from "../../session/review/index.js";
import type { Answer } from "./pool.js";

const answer = (message: Answer): void => void process.send?.(message, undefined, undefined, () => {});

(process as NodeJS.EventEmitter).on("message", (job: Job) => {
  doJob(job, (progress) => answer({ progress })).then(
    (result) => answer({ result }),
    (error: unknown) => {
      if (error instanceof ReplayError) answer({ replayError: [error.code, error.line] });
      else if (error instanceof ReviewError) answer({ reviewError: [error.code, error.params] });
      else answer({ reviewError: ["failed", { reason: String(error) }] });
    },
  );
});
