// The header with which a balancer says whose connection it is passing on: versions 1 and 2 of the PROXY protocol.

import { isIP, type Socket } from "node:net";
import ipaddr from "ipaddr.js";

const TEXT_START = Buffer.from("PROXY ");
const LONGEST_TEXT = 107;
const BINARY_START = Buffer.from("\r\n\r\n\0\r\nQUIT\n");
const BINARY_HEAD = 16;
const [LOCAL, PROXY] = [0x20, 0x21];
/** By the number of the family. */
const ADDRESS_BYTES: Readonly<Record<number, number>> = { 1: 4, 2: 16 };
/** A balancer sends it at once. */
const TIMEOUT_MS = 5000;

/** `address` is null where the balancer names no client, as for its own health checks. */
export type ProxyHeader = { length: number; address: string | null } | "incomplete" | "bad";

export function parseProxyHeader(bytes: Buffer): ProxyHeader {
  const mayStartWith = (start: Buffer): boolean =>
    bytes.subarray(0, start.length).equals(start.subarray(0, bytes.length));
  if (mayStartWith(TEXT_START)) return parseText(bytes);
  return mayStartWith(BINARY_START) ? parseBinary(bytes) : "bad";
}

/** Takes the header off the socket, pauses it, and calls `done` with the client's address; with null, it is closed. */
export function readProxyHeader(socket: Socket, done: (address: string | null) => void): void {
  let bytes = Buffer.alloc(0);
  const finish = (address: string | null): void => {
    clearTimeout(timer);
    socket.off("data", onData);
    if (address === null) socket.destroy();
    done(address);
  };
  const onData = (chunk: Buffer): void => {
    const header = parseProxyHeader((bytes = Buffer.concat([bytes, chunk])));
    if (header === "incomplete") return;
    if (header === "bad") return finish(null);
    socket.pause().unshift(bytes.subarray(header.length));
    finish(header.address ?? socket.remoteAddress ?? "");
  };
  const timer = setTimeout(() => finish(null), TIMEOUT_MS).unref();
  socket.on("data", onData).once("close", () => clearTimeout(timer));
  socket.on("error", () => {});
}

function parseText(bytes: Buffer): ProxyHeader {
  const end = bytes.subarray(0, LONGEST_TEXT).indexOf("\r\n");
  if (end < 0) return bytes.length < LONGEST_TEXT ? "incomplete" : "bad";
  const words = bytes.toString("latin1", 0, end).split(" ");
  const [, family, address = ""] = words;
  if (family === "UNKNOWN") return { length: end + 2, address: null };
  return words.length === 6 && isIP(address) > 0 && family === `TCP${isIP(address)}`
    ? { length: end + 2, address }
    : "bad";
}

function parseBinary(bytes: Buffer): ProxyHeader {
  if (bytes.length < BINARY_HEAD) return "incomplete";
  const [command, size] = [bytes.readUInt8(12), ADDRESS_BYTES[bytes.readUInt8(13) >> 4]];
  const length = BINARY_HEAD + bytes.readUInt16BE(14);
  if (command !== LOCAL && command !== PROXY) return "bad";
  if (bytes.length < length) return "incomplete";
  if (command === LOCAL || size === undefined) return { length, address: null };
  if (length < BINARY_HEAD + 2 * size + 4) return "bad";
  return { length, address: ipaddr.fromByteArray([...bytes.subarray(BINARY_HEAD, BINARY_HEAD + size)]).toString() };
}
