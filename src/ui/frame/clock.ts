/** In ms. The same clock as `performance.now`, whose modules would cost a launch a millisecond. */
export function clock(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}
