/** Why the server cannot start. `subject` is a path or an address. */
export class ServeError extends Error {
  constructor(
    readonly code: "busy" | "folder" | "host-key" | "stored" | "port-taken" | "listen",
    readonly subject: string,
    readonly detail = "",
  ) {
    super(`${code}: ${subject} ${detail}`.trim());
  }
}
