import { errorCode } from "../lib/index.js";

/** Null where the file, or a folder above it, does not exist. */
export function ifPresent<T>(use: () => T): T | null {
  try {
    return use();
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(errorCode(error))) return null;
    throw error;
  }
}

/** All or nothing. The library is loaded late, since it brings in threads and more that a first screen does not use. */
export async function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  await (await import("write-file-atomic")).default(path, Buffer.from(data));
}
