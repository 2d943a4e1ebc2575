import { allFileRules, eitherOf, fromProfiles, profileOf } from "@codereach/languages";
import type { FileRole, Lines } from "@codereach/model";

/** Adds what every language says of such files to the pattern that they all share. */
const withLanguages = (
  part: "testFolder" | "testSources" | "generated" | "minified" | "notDocument",
  shared?: RegExp,
): (() => RegExp) =>
  fromProfiles(() => new RegExp(eitherOf([shared, ...allFileRules().map((files) => files[part])]), shared?.flags));

const testFolder = withLanguages(
  "testFolder",
  /^(tests?|testdata|test-?(?:fixtures|utils|helpers)|(?:tests?[-_])?e2e|tests?[-_](?:unit|integration|functional)|.+[-_]tests?)$/i,
);
const testSources = withLanguages("testSources");
const EXAMPLE_FOLDER = /^_?(examples?|samples?|demos?|playgrounds?|benchmarks?|bench|docs?|docs_src)$/i;
const GENERATED_FOLDER = /^(__generated__|generated|generated-sources)$/;
const generatedFile = withLanguages("generated", /\.(pb|pb\.gw|gen|generated)\.\w+$|\.(lock|snap)$/);
const minifiedFile = withLanguages("minified");
const GENERATED_HEADER =
  /^[ \t]*(?:\/\/|\/?\*|#|<!--|--).{0,200}?(?:@generated\b|\bgenerated\b.{0,200}\bdo not (?:edit|modify)|\bdo not (?:edit|modify)\b.{0,200}\bgenerated\b|\b(?:file|code) (?:is|was|has been) (?:auto-?|automatically )generated)/im;
const ENDING = 500;
const DOCUMENT_FILE =
  /\.(md|mdx|markdown|rst|adoc|asciidoc|txt|org)$|^(readme|licen[cs]e|copying|notice|changelog|changes|contributing|authors)$/i;
const notDocument = withLanguages("notDocument", /^robots\.txt$/);

/** The folders that say what a file is for. The names of packages, such as com/example, say nothing. */
function tellingFolders(path: string): string[] {
  const packages = profileOf(path)?.files?.packageFolders?.exec(path)?.index ?? -1;
  return (packages < 0 ? path : path.slice(0, packages)).split("/").slice(0, -1);
}

/** Whether a path lies among tests or examples, whatever kind of file it is. */
export const isAside = (path: string): boolean =>
  tellingFolders(path).some((folder) => testFolder().test(folder) || EXAMPLE_FOLDER.test(folder));

export function roleOf(path: string, isCode: boolean, text = ""): FileRole {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const folders = tellingFolders(path);
  const inTests = folders.some((folder) => testFolder().test(folder)) || testSources().test(path);
  const own = profileOf(path)?.files;
  // A generated test is still a test to run.
  if (isCode && (inTests || own?.test?.test(path))) return "TEST";
  const generated = generatedFile().test(name) || folders.some((folder) => GENERATED_FOLDER.test(folder));
  if (!generated && DOCUMENT_FILE.test(name) && !notDocument().test(name) && !(inTests && name.endsWith(".txt"))) {
    return "DOCUMENT";
  }
  if (generated || GENERATED_HEADER.test(text.slice(0, 1500))) return "GENERATED";
  if (!isCode) return "OTHER";
  if (own?.built?.path.test(path) || own?.built?.ending?.test(text.slice(-ENDING))) return "GENERATED";
  return folders.some((folder) => EXAMPLE_FOLDER.test(folder)) || own?.example?.test(path) ? "EXAMPLE" : "PRODUCTION";
}

const LONG_LINE = 1000;
const MINIFIED_CHARACTERS = 5000;

const countOutside = (line: string, strings: RegExp, mark: RegExp): number =>
  line.replace(strings, "").match(mark)?.length ?? 0;

/** A quote in a regular expression makes code look like a string, so blocks count everywhere but in long, plain strings. */
const isDense = (line: string): boolean =>
  countOutside(line, /"[^"]*"|'[^']*'/g, /[;(=]/g) > line.length / 50 ||
  countOutside(line, /(["'])[^"']{1000,}\1/g, /\)\{/g) > line.length / 250;

/** A script that is mostly very long lines, dense with statements. Long strings and tables are not that. */
export function isMinified(path: string, lines: Lines): boolean {
  if (minifiedFile().test(path.slice(path.lastIndexOf("/") + 1))) return true;
  if (!profileOf(path)?.files?.getsMinified || lines.text.length < MINIFIED_CHARACTERS) return false;
  let dense = 0;
  for (let line = 1; line <= lines.count; line++) {
    const length = lines.offsetOf(line + 1) - lines.offsetOf(line);
    if (length > LONG_LINE && isDense(lines.line(line))) dense += length;
  }
  return dense >= MINIFIED_CHARACTERS && dense > lines.text.length / 2;
}
