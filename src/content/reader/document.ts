import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { decodeText } from "../../lib/index.js";
import { LIMITS } from "../limits.js";
import type { ProblemCode } from "../problems.js";
import { type Path, type Place, quote, type Report, wholeFile } from "./report.js";

/** A file's name, for messages, and what it holds; null if it could not be read, which has been reported. */
export interface Input {
  file: string;
  source: string | Uint8Array | null;
}

/** JSON with comments, and where each of its values stands. */
export interface Document {
  value: unknown;
  /** The place of `path`, or of as much of it as is there. `depth` says how much that is. */
  locate(path: Path): { place: Place; depth: number };
}

type PlaceAt = (offset: number) => Place;

/** Null where the file is too broken to be looked into. */
export function readDocument(report: Report, { file, source }: Input): Document | null {
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  if (!bytes) return null;
  if (bytes.length > LIMITS.fileBytes) {
    report.add(wholeFile(file), { code: "too-big", params: { limit: LIMITS.fileBytes / 1024 } });
    return null;
  }
  const text = decodeText(bytes);
  if (text.includes("\0")) {
    report.add(wholeFile(file), { code: "bad-encoding" });
    return null;
  }
  const placeAt = placesIn(file, text);
  const root = parse(report, text, placeAt);
  if (!root) return null;
  const value = valueOf(root, [], (node, finding) => report.add(placeAt(node.offset), finding));
  return {
    value,
    locate(path) {
      const { node, depth } = descend(root, path);
      return { place: placeAt(node.parent?.type === "property" ? node.parent.offset : node.offset), depth };
    },
  };
}

function placesIn(file: string, text: string): PlaceAt {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { file, line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}

const SYNTAX: Partial<Record<ReturnType<typeof printParseErrorCode>, ProblemCode>> = {
  CommaExpected: "syntax-comma",
  ColonExpected: "syntax-colon",
  CloseBraceExpected: "syntax-brace",
  CloseBracketExpected: "syntax-bracket",
  EndOfFileExpected: "syntax-after-end",
  UnexpectedEndOfComment: "syntax-comment",
  UnexpectedEndOfString: "syntax-string",
  InvalidEscapeCharacter: "syntax-escape",
  InvalidUnicode: "syntax-escape",
  InvalidCharacter: "control-character",
};

function parse(report: Report, text: string, placeAt: PlaceAt): Node | null {
  const obstacle = obstacleIn(text);
  if (obstacle) {
    report.add(placeAt(obstacle.offset), { code: obstacle.code, params: { limit: LIMITS.nesting } });
    return null;
  }
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  let lastLine: number | null = null;
  // The parser reads on truly past a missing comma. After any other slip, what it expects next is a guess.
  let astray = false;
  for (const { error, offset, length } of errors) {
    const kind = printParseErrorCode(error);
    const place = placeAt(offset);
    if (place.line !== lastLine && !(astray && kind.endsWith("Expected"))) {
      const code = SYNTAX[kind] ?? (length > 0 ? "syntax-token" : "syntax-end");
      report.add(place, { code, params: { value: quote(text.slice(offset, offset + length)) } });
      lastLine = place.line;
    }
    astray ||= kind !== "CommaExpected";
  }
  if (!root && errors.length === 0) report.add(placeAt(0), { code: "empty-file" });
  return root && !astray ? root : null;
}

/** What must be known before parsing, since the parser recurses and takes any character for text. */
function obstacleIn(text: string): { offset: number; code: ProblemCode } | null {
  const scanner = createScanner(text, true);
  const open: string[] = [];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const token = text.slice(offset, scanner.getPosition());
    if (token.includes("\uFFFD")) return { offset, code: "bad-encoding" };
    if (token === open.at(-1)) open.pop();
    else if (token === "{" || token === "[") open.push(token === "{" ? "}" : "]");
    if (open.length > LIMITS.nesting) return { offset, code: "too-deep" };
  }
  return null;
}

function valueOf(node: Node, path: Path, flag: (node: Node, finding: Parameters<Report["add"]>[1]) => void): unknown {
  if (node.type !== "array" && node.type !== "object") return node.value;
  let children = node.children ?? [];
  if (children.length > LIMITS.entries) {
    flag(node, { path, code: "too-many", params: { limit: LIMITS.entries, count: children.length } });
    children = [];
  }
  if (node.type === "array") return children.map((child, index) => valueOf(child, [...path, index], flag));
  const fields = new Map<string, unknown>();
  for (const property of children) {
    const [key, child] = property.children ?? [];
    const name = String(key?.value);
    if (fields.has(name)) flag(property, { path: [...path, name], code: "duplicate-field" });
    else if (child) fields.set(name, valueOf(child, [...path, name], flag));
  }
  return Object.fromEntries(fields);
}

function descend(root: Node, path: Path): { node: Node; depth: number } {
  let node = root;
  for (const [depth, step] of path.entries()) {
    const children = node.children ?? [];
    const next =
      node.type === "array"
        ? children[Number(step)]
        : children.find((property) => property.children?.[0]?.value === step)?.children?.[1];
    if (!next) return { node, depth };
    node = next;
  }
  return { node, depth: path.length };
}
