/** Past these a file is refused. docs/modding.md lists them. */
export const LIMITS = {
  fileBytes: 1024 * 1024,
  nesting: 32,
  /** In any one list, and so in any one file. */
  entries: 1000,
  idLength: 40,
  nameLength: 40,
  lineLength: 400,
  seedLength: 200,
  level: 999,
  mapWidth: 200,
  mapHeight: 100,
  /** Listed in one report; the rest are counted. */
  problems: 100,
} as const;
