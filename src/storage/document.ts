import { decode, encode, type Format } from "./format.js";
import { type Flaw, type Notice, SaveError } from "./model.js";
import { asideName, type Store } from "./store.js";
import { reasonOf } from "./system.js";

/**
 * One stored file and its spare copies: `.next` while it is being written, `.previous` from the write before,
 * and `.safe` from the last lasting write. What is put here holds in memory even if it cannot be written.
 */
export class Document<T> {
  /** Set while the file must be left alone. */
  refusal: SaveError | null = null;
  #text: string | null = null;
  #value: T | null = null;
  /** The main file as last read or written; undefined before the first look. */
  #seen: string | null | undefined;
  #damaged: { name: string; aside: string; flaw: Flaw }[] = [];
  #unwritten: "quick" | "lasting" | null = null;
  readonly #copies: [next: string, previous: string, safe: string];

  constructor(
    private readonly store: Store,
    readonly name: string,
    private readonly format: Format<T>,
  ) {
    this.#copies = [`${name}.next`, `${name}.previous`, `${name}.safe`];
  }

  get path(): string {
    return this.store.pathOf(this.name) ?? this.name;
  }

  get value(): T | null {
    return (this.#value ??= this.copy());
  }

  /** A value of the caller's own, to change at will. */
  copy(): T | null {
    return this.#text === null ? null : (JSON.parse(this.#text) as { data: T }).data;
  }

  get empty(): boolean {
    return this.#text === null;
  }

  get needsFlush(): boolean {
    return this.#unwritten !== null;
  }

  /** The main file is not as this game left it. */
  get changed(): boolean {
    try {
      return this.store.read(this.name) !== this.#seen;
    } catch {
      return true;
    }
  }

  /** What `flush` would set aside or restore, as the player should hear of it. */
  get damage(): Notice | null {
    const [first] = this.#damaged;
    if (!first) return null;
    const aside = this.store.pathOf(first.aside) ?? first.aside;
    return { code: this.#text === null ? "damaged" : "recovered", file: this.path, aside, flaw: first.flaw };
  }

  /** Reads the newest good copy, and writes nothing. */
  load(): void {
    [this.#text, this.#value, this.#seen, this.#damaged] = [null, null, undefined, []];
    [this.refusal, this.#unwritten] = [null, null];
    try {
      this.#seen = this.store.read(this.name);
      // Removing a file that people edit is how they reset it.
      if (this.#seen === null && this.format.editable) return;
      [this.name, ...this.#copies].some((name) => this.#try(name));
    } catch (error) {
      this.refusal = new SaveError("unreadable", this.path, reasonOf(error));
    }
    if (this.refusal) this.#damaged = [];
    else if (this.#damaged.length > 0 || (this.#text !== null && this.#seen === null)) this.#unwritten = "lasting";
  }

  /** Makes the next look a fresh one. */
  forget(): void {
    this.#seen = undefined;
  }

  /** A quick write needs the store's lock. */
  put(value: T | null, kind: "quick" | "lasting"): void {
    this.#text = value === null ? null : encode(this.format, value);
    this.#value = null;
    if (this.#unwritten !== "lasting") this.#unwritten = kind;
  }

  /** As `put`, of a value that the caller will not change, which spares reading it back. */
  handOver(value: T, kind: "quick" | "lasting"): void {
    this.put(value, kind);
    this.#value = value;
  }

  /** Makes the next flush a lasting write of what is held, if the last was only a quick one. */
  secure(): void {
    if (this.#unwritten || this.store.has(this.#copies[1])) this.#unwritten = "lasting";
  }

  flush(): void {
    if (this.#unwritten === null || this.refusal) return;
    for (const { name, aside } of this.#damaged) {
      this.store.move(name, aside);
      if (name === this.name) this.#seen = null;
    }
    this.#damaged = [];
    if (this.#text === null) this.#erase();
    else if (this.#unwritten === "lasting") this.#writeLasting(this.#text);
    else this.#writeQuick(this.#text);
    this.#unwritten = null;
  }

  /** Says whether the search ends at this copy. */
  #try(name: string): boolean {
    const text = name === this.name ? (this.#seen ?? null) : this.store.read(name);
    const [next] = this.#copies;
    if (text === null) return false;
    const decoded = decode(this.format, text);
    if (decoded.kind === "damaged") {
      // A torn `.next` is only a write that never finished.
      if (name !== next) this.#damaged.push({ name, aside: asideName(this.store, name), flaw: decoded.flaw });
      return false;
    }
    if (decoded.kind === "newer") this.refusal = new SaveError("newer", this.path);
    else [this.#value, this.#text] = [decoded.value, decoded.migrated ? encode(this.format, decoded.value) : text];
    if (this.#seen === null && name !== next) this.#damaged.unshift({ name: this.name, aside: name, flaw: "missing" });
    return true;
  }

  /**
   * Two files take turns, and no rename lands on an existing name: that would make ext4 start a flush, at four times
   * the cost. Between any two steps the main file or `.next` is whole.
   */
  #writeQuick(text: string): void {
    const [next, previous] = this.#copies;
    this.store.move(previous, next);
    this.store.overwrite(next, text);
    this.store.move(this.name, previous);
    this.#seen = null;
    this.store.move(next, this.name);
    this.#seen = text;
  }

  #writeLasting(text: string): void {
    const [next, previous, safe] = this.#copies;
    this.store.replace(this.name, text, true);
    this.#seen = text;
    this.store.replace(safe, text, true);
    this.store.remove(next);
    this.store.remove(previous);
  }

  /** The main file goes last, or an older copy could come back in its place. */
  #erase(): void {
    for (const name of [...this.#copies, this.name]) this.store.remove(name);
    this.#seen = null;
  }
}
