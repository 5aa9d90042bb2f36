import { asideName, type Store } from "./store.js";

/** A file that only grows. Like a document, it holds in memory what cannot be written yet. */
export class Journal {
  #unwritten = "";
  /** What must first become of the file that is there. */
  #fate: "keep" | "remove" | "set-aside" = "keep";

  constructor(
    private readonly store: Store,
    private readonly name: string,
  ) {}

  /** Empty if it cannot be read. */
  read(): string {
    try {
      return ((this.#fate === "keep" && this.store.read(this.name)) || "") + this.#unwritten;
    } catch {
      return "";
    }
  }

  append(text: string): void {
    this.#unwritten += text;
  }

  begin(text: string): void {
    this.erase();
    this.append(text);
  }

  erase(): void {
    this.#unwritten = "";
    if (this.#fate === "keep") this.#fate = "remove";
  }

  /** Returns the name that the file will have, if there is one. */
  setAside(): string | null {
    [this.#unwritten, this.#fate] = ["", "set-aside"];
    return this.store.has(this.name) ? asideName(this.store, this.name) : null;
  }

  /** Drops what has not been written. */
  forget(): void {
    [this.#unwritten, this.#fate] = ["", "keep"];
  }

  flush(): void {
    if (this.#fate === "set-aside") this.store.move(this.name, asideName(this.store, this.name));
    if (this.#fate === "remove") this.store.remove(this.name);
    this.#fate = "keep";
    if (this.#unwritten) this.store.append(this.name, this.#unwritten);
    this.#unwritten = "";
  }
}
