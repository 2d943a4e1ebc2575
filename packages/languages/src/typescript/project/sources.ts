import type { FileProblem } from "@codereach/model";
import { Lines } from "@codereach/model";
import { BASE_OPTIONS, type BoundFile, bindSourceFile, parse, ts } from "../compiler/compiler.js";
import { eachWithTimeLimit, limitProblem, PARSE_LIMIT_MS, withTimeLimit } from "../compiler/limits.js";
import { type Component, readComponent } from "../components/component.js";
import { RealLines } from "../components/generated-code.js";
import { type Import, importsOf } from "../extract/imports.js";
import { type Outline, outlineOf } from "../extract/outline.js";
import { type Facts, factsOf } from "../update/surface.js";

/** One version of one file, parsed and bound. Nothing in it depends on another file. */
export interface Source {
  repo: string;
  path: string;
  text: string;
  /** Of a component, this is generated code, whose offsets only `linesOf` can place. */
  file: BoundFile;
  component: Component | undefined;
  outline: Outline;
  imports: Import[];
  facts: Facts;
  problem: FileProblem | null;
}

/** All that a file's symbols are made from. */
export type Outlined = Omit<Source, "imports" | "facts">;

/** The compiler's name for a file. It would take a backslash for a separator, and goes by the extension. */
export function fileNameOf(repo: string, path: string): string {
  const name = `/repos/${encodeURIComponent(repo)}/${path.replaceAll("%", "%25").replaceAll("\\", "%5C")}`;
  return /\.[cm]?[jt]sx?$/.test(path) ? name : `${name}%.ts`;
}

export const linesOf = ({ text, component }: Pick<Source, "text" | "component">): Lines =>
  component ? new RealLines(text, component.code) : new Lines(text);

/** A script without an extension is TypeScript if what runs it reads TypeScript. */
function scriptKindOf(fileName: string, text: string): ts.ScriptKind | undefined {
  if (!fileName.endsWith("%.ts")) return undefined;
  return /^#!.*\b(?:tsx|ts-node|deno|bun|strip-types)\b/.test(text) ? ts.ScriptKind.TS : ts.ScriptKind.JS;
}

export function readSource(repo: string, path: string, text: string): Source {
  try {
    return withTimeLimit(PARSE_LIMIT_MS, () => parseSource(repo, path, text));
  } catch (error) {
    return unreadable(repo, path, text, error);
  }
}

const readingEach =
  <Read>(read: (repo: string, path: string, text: string) => Read) =>
  (repo: string, texts: readonly [path: string, text: string][]): AsyncGenerator<Read | Source> =>
    eachWithTimeLimit(
      texts,
      PARSE_LIMIT_MS,
      ([path, text]): Read | Source => read(repo, path, text),
      ([path, text], error) => unreadable(repo, path, text, error),
    );

export const readSources = readingEach(parseSource);
export const readOutlines = readingEach(parseOutline);

function unreadable(repo: string, path: string, text: string, error: unknown): Source {
  // The parser and the binder keep their state in globals, which only a file that runs to its end clears.
  bindSourceFile(parse("/reset.ts", ""), BASE_OPTIONS);
  const problem = limitProblem(error, "parser", "the file's symbols and uses are missing");
  return { ...parseSource(repo, path, "export {}"), text, problem };
}

function parseOutline(repo: string, path: string, text: string): Outlined {
  const fileName = fileNameOf(repo, path);
  const component = readComponent(path, fileName, text);
  const file = component?.file ?? parse(fileName, text, scriptKindOf(fileName, text));
  bindSourceFile(file, BASE_OPTIONS);
  const outline = outlineOf(repo, path, file, component);
  return { repo, path, text, file, component, outline, problem: syntaxProblem({ file, text, component }) };
}

function parseSource(repo: string, path: string, text: string): Source {
  const outlined = parseOutline(repo, path, text);
  const imports = importsOf(outlined.file);
  return { ...outlined, imports, facts: factsOf(outlined.file, outlined.outline, imports) };
}

/** Old octal literals and escapes, which the parser reads correctly though it reports them. */
const HARMLESS = new Set([1121, 1487, 1488, 1489]);

function syntaxProblem(source: Pick<Source, "file" | "text" | "component">): FileProblem | null {
  const first = source.file.parseDiagnostics.find(({ code }) => !HARMLESS.has(code));
  const offset = first?.start ?? source.component?.unclosed;
  if (offset === undefined) return null;
  const { line } = linesOf(source).positionAt(offset);
  const reason = first ? ts.flattenDiagnosticMessageText(first.messageText, " ") : "What starts here is never closed.";
  return {
    code: "SYNTAX",
    message: `Syntax error at line ${line}: ${reason} Symbols and uses near it may be missing.`,
  };
}
