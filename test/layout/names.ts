import { FRAMEWORKS } from "@codereach/frameworks";
import { allProfiles } from "@codereach/languages";
import { ts } from "ts-morph";
import type { Source } from "./sources.js";

/** Tools and package registries, by the language whose folder may name them. */
const TOOLS: Record<string, string[]> = {
  typescript: ["javascript", "npm", "npx", "pnpm", "yarn", "vitest", "jest", "mocha", "tsc", "tsconfig", "eslint"],
  python: ["pytest", "pypi", "pyproject", "unittest", "mypy", "conftest"],
  java: ["maven", "mvn", "gradle", "junit", "javac", "surefire"],
  go: ["golang"],
  csharp: ["dotnet", "nuget", "xunit", "nunit", "msbuild"],
  c: ["cmake", "ctest", "gtest", "catch2", "clang"],
  rust: ["cargo", "rustc"],
};
const MANIFESTS = /\b(package\.json|node_modules|go\.mod|pom\.xml|setup\.cfg)\b/g;

/** These names are also everyday words of a program, so only a language's id as a whole string counts. */
const EVERYDAY = ["go", "c", "fetch", "shell"];

const REGISTRIES = /^packages\/(languages|frameworks)\/src\/(registry|other-languages)\.ts$/;
/** The declarations of packages are written in the language itself, and only its checker reads them. */
const DECLARATIONS = /^packages\/languages\/src\/typescript\/libraries\//;
const GENERATED = /\/generated\.ts$/;
/** Files that may hold some names, since they do not speak of an indexed language. */
const EXCEPTIONS: Record<string, string[]> = {
  // codereach's own files and installation.
  "packages/model/src/entries.ts": [".ts", ".js"],
  "packages/reports/src/review/html.ts": [".js"],
  "services/explorer/src/source/tokens.ts": [".js"],
  "services/gateway/src/explorer.ts": [".js", "javascript"],
  "services/cli/src/codereach.entry.ts": [".js"],
  "services/cli/src/compile-chunks.entry.ts": [".js"],
  "services/cli/src/loader.entry.ts": [".js"],
  // A Cypher variable.
  "packages/store-neo4j/src/contents.ts": ["c"],
  // A secret is kept out whether or not its language is supported.
  "packages/indexer/src/files/credentials.ts": ["npm"],
};
/** Which package an import stands for, and which types it hands out, is the language's knowledge, whatever it does. */
const PACKAGE_TABLES = [
  "packages/languages/src/python/distributions.ts",
  "packages/languages/src/kotlin/library/builders.ts",
];

/** The identifiers, strings and patterns of a file, without its comments and the paths that it imports. */
function piecesOf({ path, text, imports }: Source): { piece: string; isText: boolean }[] {
  const pieces = [];
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) pieces.push({ piece: node.text, isText: false });
    else if (ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) {
      if (!imports.includes(node.text)) pieces.push({ piece: node.text.replaceAll("\\.", "."), isText: true });
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest));
  return pieces;
}

const wordsOf = (piece: string): string[] => [
  ...piece.toLowerCase().split(/[^a-z\d]+/),
  ...piece.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase()),
];

/** The names and extensions of languages, tools and frameworks that stand in a file which may not know them. */
export function misplacedNames(source: Source): string[] {
  const { path } = source;
  const [, workspace, , folder, below] = path.split("/");
  // A framework names its language and its package registry. A language names its relatives, but never a framework.
  if ([REGISTRIES, DECLARATIONS, GENERATED].some((it) => it.test(path)) || PACKAGE_TABLES.includes(path)) return [];
  if (workspace === "frameworks" && below && !["folding", "http"].includes(folder)) return [];
  const profiles = workspace === "languages" && below && folder !== "linker" ? [] : allProfiles();
  // A test runner belongs to its language, also where it comes with a framework and has that framework's name.
  const frameworks = workspace === "languages" && path.includes("/profile/runners/") ? [] : FRAMEWORKS;
  const names = new Set([...frameworks, ...profiles].flatMap(({ id }) => [id, ...(TOOLS[id] ?? [])]));
  const extensions = new Set(profiles.flatMap(({ extensions }) => extensions));
  const found = piecesOf(source).flatMap(({ piece, isText }) => [
    ...wordsOf(piece).filter((word) => names.has(word) && !EVERYDAY.includes(word)),
    ...(isText && profiles.some(({ id }) => id === piece) ? [piece] : []),
    ...(isText ? (piece.match(/\.\w+/g) ?? []).filter((extension) => extensions.has(extension)) : []),
    ...(isText && profiles.length > 0 ? (piece.match(MANIFESTS) ?? []) : []),
  ]);
  return [...new Set(found)].filter((name) => !EXCEPTIONS[path]?.includes(name)).map((name) => `${path} names ${name}`);
}
