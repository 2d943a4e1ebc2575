import { folderOf, type ImplicitLoad, Lines, pathBelow, type RepositoryFiles } from "@codereach/model";
import { globMatcher } from "@codereach/model/globs";

/** The files that `//go:embed` directives name, each for the variable below its directive. */
export async function embeddedFiles(files: RepositoryFiles): Promise<ImplicitLoad[]> {
  const loads: ImplicitLoad[] = [];
  for (const by of (await files.containing("go:embed")).filter((path) => path.endsWith(".go"))) {
    const lines = new Lines(await files.read(by));
    const below = [...files.paths].flatMap((path) => {
      const own = pathBelow(folderOf(by), path);
      return own ? { path, own } : [];
    });
    let patterns: string[] = [];
    for (let line = 1; line <= lines.count; line++) {
      const text = lines.line(line).trim();
      if (text.startsWith("//go:embed")) patterns.push(...(text.match(/"[^"]*"|`[^`]*`|\S+/g) ?? []).slice(1));
      if (text === "" || text.startsWith("//")) continue;
      for (const pattern of patterns) {
        // A pattern that names a folder takes all that lies in it.
        const matches = globMatcher(`${pattern.replace(/^["`]?(?:all:)?|["`]$/g, "").replace(/\[[^[\]]*\]/g, "?")}/**`);
        loads.push(...below.flatMap(({ path, own }) => (matches(own) ? { path, by, line } : [])));
      }
      patterns = [];
    }
  }
  return loads;
}
