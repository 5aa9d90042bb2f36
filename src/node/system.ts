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
