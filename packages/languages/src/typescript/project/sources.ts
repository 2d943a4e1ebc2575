import type { FileProblem } from "@codereach/model";
import { Lines } from "@codereach/model";
import { BASE_OPTIONS, type BoundFile, bindSourceFile, parse, ts } from "../compiler/compiler.js";
import { limitProblem, PARSE_LIMIT_MS, withTimeLimit } from "../compiler/limits.js";
import { type Import, importsOf } from "../extract/imports.js";
import { type Outline, outlineOf } from "../extract/outline.js";
import { type Facts, factsOf } from "../update/surface.js";

/** One version of one file, parsed and bound. Nothing in it depends on another file. */
export interface Source {
  repo: string;
  path: string;
  text: string;
  file: BoundFile;
  outline: Outline;
  imports: Import[];
  facts: Facts;
  problem: FileProblem | null;
}

/** The compiler's name for a file. It would take a backslash for a separator. */
export const fileNameOf = (repo: string, path: string): string =>
  `/repos/${encodeURIComponent(repo)}/${path.replaceAll("%", "%25").replaceAll("\\", "%5C")}`;

export function readSource(repo: string, path: string, text: string): Source {
  try {
    return withTimeLimit(PARSE_LIMIT_MS, () => parseSource(repo, path, text));
  } catch (error) {
    // The parser and the binder keep their state in globals, which only a file that runs to its end clears.
    bindSourceFile(parse("/reset.ts", ""), BASE_OPTIONS);
    const problem = limitProblem(error, "parser", "the file's symbols and uses are missing");
    return { ...parseSource(repo, path, "export {}"), text, problem };
  }
}

function parseSource(repo: string, path: string, text: string): Source {
  const file = parse(fileNameOf(repo, path), text);
  bindSourceFile(file, BASE_OPTIONS);
  const outline = outlineOf(repo, path, file);
  const imports = importsOf(file);
  return {
    repo,
    path,
    text,
    file,
    outline,
    imports,
    facts: factsOf(file, outline, imports),
    problem: syntaxProblem(file),
  };
}

/** Old octal literals and escapes, which the parser reads correctly though it reports them. */
const HARMLESS = new Set([1121, 1487, 1488, 1489]);

function syntaxProblem(file: BoundFile): FileProblem | null {
  const first = file.parseDiagnostics.find(({ code }) => !HARMLESS.has(code));
  if (!first) return null;
  const { line } = new Lines(file.text).positionAt(first.start);
  const reason = ts.flattenDiagnosticMessageText(first.messageText, " ");
  return {
    code: "SYNTAX",
    message: `Syntax error at line ${line}: ${reason} Symbols and uses near it may be missing.`,
  };
}
