import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { folderOf, Graph, hashOf, type SymbolRow } from "@codereach/model";
import { openSqliteStore } from "@codereach/store-sqlite";
import { codereach, type Env, git, installation, withScratchFolder } from "../support/command.js";
import { errorsIn, isCompiled } from "./compilers.js";

/** An indexed copy of a repository, with the compiler that judges one of its folders. */
export interface Subject {
  root: string;
  env: Env;
  /** The commit, whatever is edited later. */
  graph: Graph;
  /** The files whose errors count. */
  paths: string[];
  /** Those of the production code among them. */
  symbols: SymbolRow[];
  read(path: string): string;
  /** The errors of the copy as it is now, by `path:line`. */
  compile(): Record<string, string>;
}

/** `cache` is a folder that keeps the compiler's answers between runs. */
export function withSubject(
  [language, source, folder]: string[],
  cache: string | undefined,
  work: (subject: Subject) => Promise<void>,
): Promise<void> {
  return withScratchFolder(async (scratch) => {
    const [root, home] = [join(scratch, "repo"), join(scratch, "home")];
    await git(scratch, "clone", "-q", "--shared", resolve(source), root);
    const env = installation(home);
    await codereach(env, "index", root);
    const store = openSqliteStore(join(home, "index.db"));
    const [{ name: repo, current }] = await store.repositories();
    const pin = { repo, generation: current!.number, overlay: null, snapshot: current!, dirty: false, stalePaths: [] };
    const graph = new Graph(store, { repositories: [pin], caveats: [] });

    const prefix = posix.normalize(`${folder}/`).replace(/^\.\//, "");
    const isInScope = (path: string) =>
      language === "go" ? folderOf(path) === prefix.slice(0, -1) : path.startsWith(prefix);
    const files = (await graph.reader.files(repo)).filter((file) => isInScope(file.path) && isCompiled(language, file));
    const paths = files.map(({ path }) => path);
    const symbols = await graph.reader.symbolsIn(files.filter(({ role }) => role === "PRODUCTION"));
    const read = (path: string): string => readFileSync(join(root, path), "utf8");
    const compile = (): Record<string, string> => {
      const kept = cache && join(cache, `${hashOf(paths.map(read).join())}.json`);
      if (kept && existsSync(kept)) return JSON.parse(readFileSync(kept, "utf8"));
      const errors = errorsIn(language, root, folder, paths, scratch);
      if (kept) {
        mkdirSync(cache, { recursive: true });
        writeFileSync(kept, JSON.stringify(errors));
      }
      return errors;
    };
    await work({ root, env, graph, paths, symbols, read, compile }).finally(() => store.close());
  });
}

export const placeOf = (key: string) => ({ path: key.replace(/:\d+$/, ""), line: Number(key.replace(/.*:/, "")) });
