/** As much of a stream as is needed, since the package's types must not depend on Node's. */
interface Output {
  on(event: "drain" | "close", listener: () => void): this;
  off(event: "drain" | "close", listener: () => void): this;
}

/** Waits for a slow reader to catch up, or to go away. */
export function drained(output: Output): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      output.off("drain", done).off("close", done);
      resolve();
    };
    output.on("drain", done).on("close", done);
  });
}
