import { enclosingSymbol, type FileRef, fileId, folderOf, Lines, pathBelow, pathIn } from "@codereach/model";
import type { Rows } from "../rows.js";
import { filesOf } from "./repository-files.js";
import type { Seed } from "./selection.js";

const LITERAL = /"[^"\n]*"|'[^'\n]*'|`[^`\n]*`/g;

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
const stemOf = (name: string): string => name.replace(/(?<=[^/])\.[^./]+$/, "");

/** Whether a literal in the file `from` can be a path to `target`, or the end of one. */
function names(literal: string, from: string, target: string, paths: ReadonlySet<string>): boolean {
  const written = literal.slice(1, -1).replace(/\?\w+$/, "");
  const beside = pathIn(folderOf(from), written);
  if (beside === target) return true;
  if (paths.has(beside)) return false;
  // An import may leave the extension out.
  if (/^\.\.?\//.test(written) && beside === stemOf(target)) return true;
  // What comes before an alias, a scheme, a `..` or an interpolation is not known.
  const known = written.replace(/^.*(?:\.\.\/|[}:!]|%s)|^[@~#$][^/]*\/|^\.\//, "").replace(/^\//, "");
  return known !== "" && `/${target}`.endsWith(`/${known}`);
}

/** The code that imports or opens a file by a literal path. */
export async function readersOf(rows: Rows, { repo, path }: FileRef): Promise<Seed[]> {
  const files = await filesOf(rows, repo);
  const code = new Set((await rows.listing(repo)).flatMap((file) => (file.language ? file.path : [])));
  const stem = stemOf(nameOf(path));
  const candidates = [...(await files.containing(nameOf(path))), ...(await files.containing(`/${stem}`))];
  const seeds: Seed[] = [];
  for (const from of new Set(candidates.filter((each) => code.has(each) && each !== path))) {
    const lines = new Lines(await files.read(from));
    for (let line = 1; line <= lines.count; line++) {
      const text = lines.line(line);
      if (!text.includes(stem) || !text.match(LITERAL)?.some((it) => names(it, from, path, files.paths))) continue;
      const symbol = enclosingSymbol(await rows.loadFiles([{ repo, path: from }]), line);
      if (symbol) seeds.push({ symbol, input: path, certainty: "CONVENTION" });
    }
  }
  return seeds;
}

/** A snapshot or a golden file lies beside or below its test file, and it or its folder is named after that file. */
export async function ownersOfSnapshot(rows: Rows, { repo, path }: FileRef): Promise<Seed[]> {
  const owners = (await rows.listing(repo)).filter((file) => {
    const name = nameOf(file.path);
    const below = file.role === "TEST" && file.path !== path ? pathBelow(folderOf(file.path), path) : null;
    return below?.split("/").some((part) => part.startsWith(name) || stemOf(part) === stemOf(name));
  });
  const symbols = await rows.load(owners.map((file) => fileId(repo, file.path)));
  return symbols.map((symbol) => ({ symbol, input: path, certainty: "CONVENTION" }));
}
