import type { RouteStop } from "../../../core/index.js";
import { best, must, sum } from "../../../lib/index.js";

/** The rows that one, two or three stops side by side may stand on. The rows between are for the ways. */
const SPREADS = [
  [[2], [0], [4]],
  [
    [0, 2],
    [2, 4],
    [0, 4],
  ],
  [[0, 2, 4]],
];

/** Each stop's row, so that the ways are as level as they can be. */
export function rowsOfStops(route: readonly RouteStop[]): number[] {
  if (route.every(({ lane }) => lane === 0)) return route.map(() => 0);
  let charts = [{ rows: [] as number[], cost: 0 }];
  for (const step of new Set(route.map((stop) => stop.step))) {
    const count = route.filter((stop) => stop.step === step).length;
    const before = route.flatMap((stop, at) => (stop.step === step - 1 ? stop.next.map((to) => ({ at, to })) : []));
    charts = must(SPREADS[count - 1]).map((spread, rank) => {
      const grown = charts.map(({ rows: earlier, cost }) => {
        const rows = [...earlier, ...spread];
        return {
          rows,
          cost: cost + rank + sum(before, ({ at, to }) => Math.abs(must(rows[at]) - must(rows[to])) ** 3),
        };
      });
      return must(best(grown, ({ cost }) => -cost));
    });
  }
  return must(best(charts, ({ cost }) => -cost)).rows;
}
