export type Cell = string | number | undefined;

export function table(heads: string[], rows: Cell[][]): string {
  const line = (cells: Cell[]): string =>
    `| ${cells.map((cell) => String(cell ?? "").replaceAll("|", "\\|")).join(" | ")} |`;
  return [heads, heads.map(() => "---"), ...rows].map(line).join("\n");
}

export function section(heading: string, ...blocks: string[]): string {
  return [heading, ...blocks].join("\n\n");
}

export function span([low, high]: readonly [number, number]): string {
  return low === high ? `${low}` : `${low} to ${high}`;
}

export function code(text: string): string {
  return `\`${text}\``;
}
