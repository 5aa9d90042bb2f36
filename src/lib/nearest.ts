/** The candidate that `word` is most likely a slip for, whatever its letter case; none if all are far from it. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = bare(word);
  let winner: string | undefined;
  let least = Infinity;
  for (const candidate of candidates) {
    const cost = slipCost(typed, bare(candidate));
    if (cost < least) [winner, least] = [candidate, cost];
  }
  return winner;
}

function bare(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

function slipCost(typed: string, candidate: string): number {
  const allowed = Math.max(1, Math.floor(Math.max(typed.length, candidate.length) / 3));
  const gap = Math.abs(typed.length - candidate.length);
  const edits = gap <= allowed ? editDistance(typed, candidate) : Infinity;
  if (edits <= allowed && edits < typed.length) return edits;
  // "golem" for "rock-golem" is many edits away, yet plain to a reader.
  const [short, long] = typed.length < candidate.length ? [typed, candidate] : [candidate, typed];
  return short.length >= 3 && long.includes(short) ? 2 + gap / long.length : Infinity;
}

/** Two neighbours changing places count as one edit. */
function editDistance(a: string, b: string): number {
  const width = b.length + 1;
  const costs = new Uint16Array((a.length + 1) * width);
  const at = (i: number, j: number): number => costs[i * width + j] ?? 0;
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      let cost = i + j;
      if (i > 0 && j > 0) {
        cost = Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1));
      }
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) cost = Math.min(cost, at(i - 2, j - 2) + 1);
      costs[i * width + j] = cost;
    }
  }
  return at(a.length, b.length);
}
