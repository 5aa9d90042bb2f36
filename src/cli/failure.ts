export const EXIT = { done: 0, failed: 1, usage: 2 } as const;

/** Ends the program with a line or two on stderr. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
  ) {
    super(message);
  }
}

export function badUsage(message: string): Failure {
  // The word that is complained of may be a database's URL.
  return new Failure(message.replace(/(postgres(?:ql)?:\/\/)[^\s"]+/gi, "$1…"), EXIT.usage);
}
