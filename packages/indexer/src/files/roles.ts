import type { FileRole, Lines } from "@codereach/model";

const TEST_FOLDER =
  /^(tests?|__tests__|__mocks__|__fixtures__|__snapshots__|testdata|test-?(?:fixtures|utils|helpers)|e2e|cypress|.+[-_]tests?)$/i;
/** Gradle's source sets: src/integrationTest, src/androidTest. Maven's: src/it. */
const TEST_SOURCE_SET = /(^|\/)src\/(\w+Test|it)\//;
const TEST_FILE = [
  /[.-](test|spec)(-d)?\.[cm]?[jt]sx?$|\.(cy|e2e|bench)\.[cm]?[jt]sx?$|^tests?\.[cm]?[jt]sx?$/,
  /_test\.go$/,
  /^test_.*\.py$|_tests?\.py$|^(conftest|tests)\.py$/,
];
/** Only outside src/main, where a class such as `LoadTest` is the product. */
const JAVA_TEST_FILE = /[a-z0-9](Tests?|IT)\.java$/;
const EXAMPLE_FOLDER = /^_?(examples?|samples?|demos?|playgrounds?|benchmarks?|bench|docs?|docs_src)$/i;
const EXAMPLE_FILE = /\.stories\.[cm]?[jt]sx?$/;
const GENERATED_FOLDER = /^(__generated__|generated|generated-sources)$/;
const GENERATED_FILE =
  /\.(pb|pb\.gw|gen|generated)\.\w+$|_(pb2|pb2_grpc)\.pyi?$|[.-]min\.(js|css)$|\.(js|css|ts)\.map$|\.(lock|lockb|snap)$|^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum|go\.work\.sum)$/;
const GENERATED_HEADER =
  /^[ \t]*(?:\/\/|\/?\*|#|<!--|--).{0,200}?(?:@generated\b|\bgenerated\b.{0,200}\bdo not (?:edit|modify)|\bdo not (?:edit|modify)\b.{0,200}\bgenerated\b|\b(?:file|code) (?:is|was|has been) (?:auto-?|automatically )generated)/im;
const DOCUMENT_FILE =
  /\.(md|mdx|markdown|rst|adoc|asciidoc|txt|org)$|^(readme|licen[cs]e|copying|notice|changelog|changes|contributing|authors)$/i;
const NO_DOCUMENT = /^(requirements|constraints).*\.txt$|^(CMakeLists|robots)\.txt$/;

/** The folders that say what a file is for. The names of Java packages, such as com/example, say nothing. */
function tellingFolders(path: string): string[] {
  const packages = path.endsWith(".java") ? path.search(/(?<=^|\/)(src\/main|com|org|net|io)\//) : -1;
  return (packages < 0 ? path : path.slice(0, packages)).split("/").slice(0, -1);
}

/** Whether a path lies among tests or examples, whatever kind of file it is. */
export const isAside = (path: string): boolean =>
  tellingFolders(path).some((folder) => TEST_FOLDER.test(folder) || EXAMPLE_FOLDER.test(folder));

export function roleOf(path: string, isCode: boolean, text = ""): FileRole {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const folders = tellingFolders(path);
  const inTests = folders.some((folder) => TEST_FOLDER.test(folder)) || TEST_SOURCE_SET.test(path);
  const namedAsTest =
    TEST_FILE.some((pattern) => pattern.test(name)) || (JAVA_TEST_FILE.test(name) && !/(^|\/)src\/main\//.test(path));
  // A generated test is still a test to run.
  if (isCode && (inTests || namedAsTest)) return "TEST";
  const generated = GENERATED_FILE.test(name) || folders.some((folder) => GENERATED_FOLDER.test(folder));
  if (!generated && DOCUMENT_FILE.test(name) && !NO_DOCUMENT.test(name) && !(inTests && name.endsWith(".txt"))) {
    return "DOCUMENT";
  }
  if (generated || GENERATED_HEADER.test(text.slice(0, 1500))) return "GENERATED";
  if (!isCode) return "OTHER";
  return folders.some((folder) => EXAMPLE_FOLDER.test(folder)) || EXAMPLE_FILE.test(name) ? "EXAMPLE" : "PRODUCTION";
}

const LONG_LINE = 1000;
const MINIFIED_CHARACTERS = 5000;

/** A script that is mostly very long lines, dense with statements. Long strings and tables are not that. */
export function isMinified(path: string, lines: Lines): boolean {
  if (/[.-]min\.([cm]?js|css)$|\.([cm]?js|css|ts)\.map$/.test(path)) return true;
  if (!/\.[cm]?[jt]sx?$/.test(path) || lines.text.length < MINIFIED_CHARACTERS) return false;
  let dense = 0;
  for (let line = 1; line <= lines.count; line++) {
    const length = lines.offsetOf(line + 1) - lines.offsetOf(line);
    if (length <= LONG_LINE) continue;
    const code = lines.line(line).replace(/"[^"]*"|'[^']*'/g, "");
    if ((code.match(/[;(=]/g)?.length ?? 0) > length / 50) dense += length;
  }
  return dense >= MINIFIED_CHARACTERS && dense > lines.text.length / 2;
}
