/** Why the server cannot start, or its store cannot be opened. `subject` is a path or an address. */
export class ServeError extends Error {
  constructor(
    readonly code:
      | "busy"
      | "being-served"
      | "no-answer"
      | "database"
      | "database-url"
      | "database-newer"
      | "encoding"
      | "folder"
      | "host-key"
      | "stored"
      | "port-taken"
      | "listen",
    readonly subject: string,
    readonly detail = "",
  ) {
    super(`${code}: ${subject} ${detail}`.trim());
  }
}
