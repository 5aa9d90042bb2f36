import type { Moment } from "../storage/index.js";

export interface Entry extends Moment {
  /** 0 is the opening. */
  n: number;
  hash: string;
}

/** An entry's fields are read together. */
let lastRead: { from: LoggedEntry; entry: Entry } | null = null;

/** An entry kept as its text. Few are read again, and a server's garbage collector walks hundreds for each player. */
export class LoggedEntry implements Moment {
  #json: string;

  constructor(json: string) {
    this.#json = json;
  }

  get n(): number {
    return this.#json.startsWith('{"n":') ? parseInt(this.#json.slice(5, 17)) : this.#read().n;
  }

  get command(): Entry["command"] {
    return this.#read().command;
  }

  get events(): Entry["events"] {
    return this.#read().events;
  }

  get stage(): number {
    return this.#read().stage;
  }

  get turn(): number {
    return this.#read().turn;
  }

  get hash(): string {
    return this.#read().hash;
  }

  /** Makes its text its own: a slice of the log would keep all of the log in memory. */
  detach(): void {
    this.#json = Buffer.from(this.#json).toString();
  }

  #read(): Entry {
    if (lastRead?.from !== this) lastRead = { from: this, entry: JSON.parse(this.#json) as Entry };
    return lastRead.entry;
  }
}
