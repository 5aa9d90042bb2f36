/** Each is also a flag of `colosseum serve`. Times are in seconds. */
export const SERVER_LIMITS = {
  maxConnections: { standard: 1000, min: 1 },
  maxPerAddress: { standard: 32, min: 1 },
  maxAccounts: { standard: 20_000, min: 0 },
  /** From one address in a day; 0 is no limit. */
  maxNewAccounts: { standard: 50, min: 0 },
  authTimeout: { standard: 60, min: 1 },
  idleTimeout: { standard: 1800, min: 1 },
  /** Bytes a second, for a game on screen. */
  inputRate: { standard: 4096, min: 16 },
  /** Lines a second, for a script or the line mode. */
  commandRate: { standard: 100, min: 1 },
  maxColumns: { standard: 500, min: 80 },
  maxRows: { standard: 200, min: 24 },
  /** Bytes. */
  maxOutput: { standard: 65_536, min: 1024 },
  outputTimeout: { standard: 60, min: 1 },
  /** Of each account's `runs/`, past which it can start no run; 0 is no limit. */
  maxAccountBytes: { standard: 1_073_741_824, min: 0 },
  /** Past these, the oldest of an account's `runs/` or of the server's `crashes/` are deleted; 0 keeps all. */
  maxRecordBytes: { standard: 0, min: 0 },
  maxCrashBytes: { standard: 0, min: 0 },
} as const;

export type Limits = Record<keyof typeof SERVER_LIMITS, number>;

export const STANDARD_LIMITS = Object.fromEntries(
  Object.entries(SERVER_LIMITS).map(([name, { standard }]) => [name, standard as number]),
) as Limits;
