import { closeSync, openSync, readSync } from "node:fs";

/** A pipe or a device has no size to ask for, and may have no end. */
export function readAtMost(file: string, limit: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(limit);
  const descriptor = openSync(file, "r");
  try {
    let length = 0;
    for (let read = 1; read > 0 && length < limit; length += read) {
      read = readSync(descriptor, bytes, length, limit - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}
