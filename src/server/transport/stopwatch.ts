/** A job this short cannot have waited long for anything, and the processor's clock is slow to read. */
const BRIEF_MS = 3;
/** The most of other players' time that a longer job can be charged for. */
const READING_LASTS_MS = 20;

let reading = { at: -Infinity, cpu: 0 };

function read(at: number): number {
  const { user, system } = process.cpuUsage();
  return (reading = { at, cpu: (user + system) / 1000 }).cpu;
}

/** Times a job in ms of the processor. By the wall clock a player would also pay for a slow disk, or another program. */
export function startStopwatch(): () => number {
  const start = performance.now();
  const cpu = start - reading.at > READING_LASTS_MS ? read(start) : reading.cpu;
  return () => {
    const now = performance.now();
    return now - start < BRIEF_MS ? now - start : Math.min(now - start, read(now) - cpu);
  };
}
