import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { decode } from "@codereach/indexer/files/decode";
import { looksLikeUrl } from "@codereach/indexer/git/urls";
import { byKeys, CodereachError, messageOf, unique } from "@codereach/model";
import { yamlAsTyped } from "@codereach/model/project-file";
import { closest, distance } from "fastest-levenshtein";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { ENTRIES, type Entry, type EntryKind, FILE } from "./file-schema.js";

export interface SyncFile {
  path: string;
  everyMs: number;
  /** Folders are absolute. */
  entries: Entry[];
}

interface Mistake {
  offset: number;
  message: string;
}

type Path = readonly PropertyKey[];

const KINDS = Object.keys(ENTRIES) as EntryKind[];
const START =
  "Start it with `repositories:`, and list git URLs, folders, `github: ORGANISATION` or `gitlab: GROUP` below.";

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Where the last key or item of a path is written, or the nearest one around it. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = (isNode(node) && node.range?.[0]) || 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    const written = pair ? pair.key : isSeq(node) ? node.items[Number(step)] : undefined;
    if (!isNode(written)) break;
    offset = written.range?.[0] ?? offset;
    node = pair ? pair.value : written;
  }
  return offset;
}

function syntaxMistakes(document: Document): Mistake[] {
  const mistakes = [...document.errors, ...document.warnings].map(({ code, message, pos }): Mistake => {
    if (code === "MULTIPLE_DOCS") return { offset: pos[0], message: "A second document starts here. Remove the ---." };
    // The parser quotes what it did not expect, which may be a secret.
    return { offset: pos[0], message: `This is not valid YAML: ${message.replace(/: .*/s, "")}.` };
  });
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      mistakes.push({ offset: alias.range?.[0] ?? 0, message: "A value that starts with * needs quotes around it." });
    },
  });
  return mistakes;
}

function unknownKey(key: string, known: string[]): string {
  if (/token|secret|password/i.test(key))
    return "Secrets do not belong in this file. Set CODEREACH_GITHUB_TOKEN or CODEREACH_GITLAB_TOKEN instead.";
  if (!/^[\w -]{1,30}$/.test(key)) return `This key is unknown. The keys here are ${known.join(", ")}.`;
  const nearest = closest(key.toLowerCase(), known);
  const near = distance(key.toLowerCase(), nearest) <= Math.max(1, nearest.length / 3);
  return `\`${key}\` is unknown. ${near ? `Did you mean \`${nearest}\`?` : `The keys here are ${known.join(", ")}.`}`;
}

function readContents(document: Document, path: string, lineAt: (offset: number) => number): SyncFile | Mistake[] {
  const mistakes: Mistake[] = [];
  const note = (where: Path, message: string): undefined =>
    void mistakes.push({ offset: offsetOf(document, where), message });

  function check<Schema extends z.ZodObject>(schema: Schema, value: object, at: Path): z.output<Schema> | undefined {
    const parsed = schema.safeParse(value);
    for (const issue of parsed.error?.issues ?? []) {
      if (issue.code !== "unrecognized_keys")
        note([...at, ...issue.path], `\`${String(issue.path[0])}\` ${issue.message}`);
      else for (const key of issue.keys) note([...at, key], unknownKey(key, Object.keys(schema.shape)));
    }
    return parsed.data;
  }

  const lineOfName = new Map<string, number>();
  function readEntry(written: unknown, index: number): Entry | undefined {
    const at = ["repositories", index];
    const short = typeof written === "string" && written.trim();
    const value = short ? { [looksLikeUrl(short) ? "url" : "folder"]: short } : written;
    const [kind, other] = isRecord(value) ? KINDS.filter((key) => key in value) : [];
    if (!isRecord(value) || !kind || other)
      return note(at, "An entry needs exactly one of `url`, `folder`, `github` and `gitlab`.");
    const entry = check(ENTRIES[kind], value, at);
    if (!entry) return undefined;
    const line = lineAt(offsetOf(document, at));
    if ("name" in entry && entry.name !== undefined) {
      const earlier = lineOfName.get(entry.name);
      if (earlier)
        note([...at, "name"], `The name "${entry.name}" is given on line ${earlier} too. Change one of them.`);
      else lineOfName.set(entry.name, line);
    }
    if (!("folder" in entry)) return { ...entry, line };
    if (looksLikeUrl(entry.folder)) return note([...at, "folder"], "`folder` holds a URL. Write `url` instead.");
    return { ...entry, line, folder: resolve(dirname(path), entry.folder.replace(/^~(?=$|[/\\])/, homedir)) };
  }

  const contents: unknown = document.toJS({ maxAliasCount: 10_000 });
  if (!isRecord(contents))
    return [{ offset: offsetOf(document, []), message: `The file lists no repositories. ${START}` }];
  const top = check(FILE, contents, []);
  const entries = Array.isArray(contents.repositories)
    ? contents.repositories.flatMap((it, i) => readEntry(it, i) ?? [])
    : [];
  return top && mistakes.length === 0 ? { path, everyMs: top.every, entries } : mistakes;
}

/** Fails with every mistake in one message, each with its line. None repeats a URL, which may hold a secret. */
export function parseSyncFile(source: string, path: string): SyncFile {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps every value as text, so that the branch 1.10 does not become 1.1.
  const options = { schema: "failsafe", merge: true, prettyErrors: false, logLevel: "error", lineCounter } as const;
  const document = parseDocument(yamlAsTyped(source), options);
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  let result: SyncFile | Mistake[] = syntaxMistakes(document);
  try {
    if (result.length === 0) result = readContents(document, path, lineAt);
  } catch (error) {
    result = [{ offset: 0, message: `Its aliases cannot be expanded: ${messageOf(error)}.` }];
  }
  if (!Array.isArray(result)) return result;
  const lines = unique(
    result.sort(byKeys(({ offset }) => offset)).map((it) => `${path}:${lineAt(it.offset)}: ${it.message}`),
  );
  throw new CodereachError(
    "BAD_INPUT",
    lines.length > 1 ? `The sync file has mistakes:\n  ${lines.join("\n  ")}` : `${lines[0]}`,
  );
}

export async function readSyncFile(given: string): Promise<SyncFile> {
  const path = resolve(given);
  const bytes = await readFile(path).catch((cause: NodeJS.ErrnoException) => {
    const why = { ENOENT: "there is no such file", EISDIR: "it is a folder" }[cause.code ?? ""] ?? messageOf(cause);
    throw new CodereachError("BAD_INPUT", `The sync file ${path} cannot be read: ${why}. Give a YAML file. ${START}`, {
      cause,
    });
  });
  const source = await decode(bytes);
  if (source === null) throw new CodereachError("BAD_INPUT", `The sync file ${path} is not text. Give a YAML file.`);
  return parseSyncFile(source, path);
}
