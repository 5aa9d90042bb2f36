import { reasonOf } from "../../../lib/index.js";
import { type Format, loadDocument, SaveError, type Store, writeDocument, WriteQueue } from "../../../session/index.js";
import { ServeError } from "../../errors.js";
import type { Log } from "../../log.js";
import { StoreAway } from "../model.js";

/** The server's own files: read as it starts, and written behind their copies in memory. */
export class Documents {
  readonly writes: WriteQueue = new WriteQueue(() => {
    const { failure } = this.writes;
    this.log(
      failure === null ? "storing-again" : "cannot-store",
      failure === null ? {} : { reason: reasonOf(failure) },
    );
  });

  /** Only whoever has locked the folder `mends` what is damaged. */
  constructor(
    private readonly log: Log,
    private readonly mends = true,
  ) {}

  /** Throws `ServeError` for a file that must be left alone. */
  async load<T>(store: Store, name: string, format: Format<T>): Promise<T | null> {
    const { value, repairs, notice } = await loadDocument(store, name, format).catch((error: unknown) => {
      throw error instanceof SaveError ? new ServeError("stored", error.file, error.detail || error.code) : error;
    });
    if (this.mends && repairs.length > 0) this.writes.push(() => store.write(repairs));
    if (notice && "aside" in notice) this.log(notice.code, { file: store.pathOf(name), aside: notice.aside });
    return value;
  }

  keep<T>(store: Store, name: string, format: Format<T>, value: T): void {
    const changes = writeDocument(name, format, value);
    this.writes.push(() => store.write(changes));
  }

  /** Rejects unless all that was kept so far is written. What is not is still tried again. */
  async stored(): Promise<void> {
    if (!(await this.writes.reached())) throw new StoreAway(reasonOf(this.writes.failure));
  }
}
