/** Such as ENOSPC; empty for an error that is not the system's. */
export function errorCode(error: unknown): string {
  return (error as { code?: string } | null)?.code ?? "";
}

/** "no space left on device", without the code, the call and the path that Node puts around it. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
