import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { parseArgs } from "node:util";
import { profileOf } from "@codereach/languages";
import { byKeys, closeOf, folderOf, hashOf, Lines, type SymbolRow } from "@codereach/model";
import { openSqliteStore } from "@codereach/store-sqlite";
import { errorsIn } from "./breaks/compilers.js";
import { KINDS, mutate } from "./breaks/mutations.js";
import { codereach, git, installation, withScratchFolder } from "./support/command.js";

export const usage =
  "breaks LANGUAGE REPOSITORY FOLDER [--rounds 6] [--seed 1] [--cache DIR] [--misses]   broken uses against the compiler's new errors";

const options = {
  rounds: { type: "string", default: "6" },
  seed: { type: "string", default: "1" },
  cache: { type: "string" },
  misses: { type: "boolean", default: false },
} as const;

const placeOf = (key: string) => ({ path: key.replace(/:\d+$/, ""), line: Number(key.replace(/.*:/, "")) });

async function functionsIn(home: string, language: string, isInScope: (path: string) => boolean) {
  const store = openSqliteStore(join(home, "index.db"));
  const [{ name: repo, current }] = await store.repositories();
  const reader = store.read([{ repo, generation: current!.number, overlay: null }]);
  // A header has the language of C, whichever it is written in.
  const isIn = (other: string | null) => other === language || (language === "cpp" && other === "c");
  // Only Go's tests compile with no installed dependencies.
  const files = (await reader.files(repo)).filter(
    (file) => isIn(file.language) && isInScope(file.path) && (file.role === "PRODUCTION" || language === "go"),
  );
  const symbols = await reader.symbolsIn(files.filter(({ role }) => role === "PRODUCTION"));
  await store.close();
  // Without its prototype a mutation is half done, and only a linker would miss a definition.
  const announced = new Set(symbols.flatMap(({ name, modifiers }) => (modifiers.includes("prototype") ? name : [])));
  const functions = symbols.filter(
    ({ kind, name, modifiers, otherNames, signature }) =>
      !announced.has(name) &&
      !signature.startsWith("#define") &&
      ["FUNCTION", "METHOD"].includes(kind) &&
      /^[a-z]/i.test(name) &&
      !modifiers.includes("synthetic") &&
      otherNames.length === 0,
  );
  return { paths: files.map(({ path }) => path), functions };
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [language, source, folder] = positionals;
  await withScratchFolder(async (scratch) => {
    const [root, home] = [join(scratch, "repo"), join(scratch, "home")];
    await git(scratch, "clone", "-q", "--shared", resolve(source), root);
    const env = installation(home);
    await codereach(env, "index", root);
    const prefix = posix.normalize(`${folder}/`).replace(/^\.\//, "");
    const { paths, functions } = await functionsIn(home, language, (path) =>
      language === "go" ? folderOf(path) === prefix.slice(0, -1) : path.startsWith(prefix),
    );
    const read = (path: string): string => readFileSync(join(root, path), "utf8");
    const { syntax } = profileOf(paths[0])!;
    const compile = (): Record<string, string> => {
      const kept = values.cache && join(values.cache, `${hashOf(paths.map(read).join())}.json`);
      if (kept && existsSync(kept)) return JSON.parse(readFileSync(kept, "utf8"));
      const errors = errorsIn(language, root, folder, paths, scratch);
      if (kept) {
        mkdirSync(values.cache!, { recursive: true });
        writeFileSync(kept, JSON.stringify(errors));
      }
      return errors;
    };
    const known = compile();
    const allText = paths.map(read).join("\n");
    const used = functions.filter(({ name }) => allText.split(`${name}(`).length > 2);

    /** A compiler may blame any line of a call. */
    const covers = (site: string, error: string): boolean => {
      const [from, to] = [placeOf(site), placeOf(error)];
      if (site === error || from.path !== to.path) return site === error;
      const lines = new Lines(read(from.path));
      const opens = [...lines.line(from.line).matchAll(/\(/g)].map(({ index }) => lines.offsetOf(from.line) + index);
      const ends = opens.map((open) => lines.positionAt(closeOf(lines.text, open, syntax!) ?? open).line);
      return to.line > from.line && ends.some((end) => to.line <= end);
    };

    const total = { mutations: 0, broken: 0, confirmed: 0, errors: 0, found: 0, foundOrPossible: 0 };
    for (let round = 0; round < Number(values.rounds); round++) {
      const mutated: SymbolRow[] = [];
      for (const kind of KINDS) {
        for (const symbol of used.toSorted(byKeys(({ id }) => hashOf(`${values.seed} ${round} ${kind} ${id}`)))) {
          if (mutated.some(({ path }) => path === symbol.path)) continue;
          const text = mutate(language, syntax!, read(symbol.path), symbol, kind);
          if (text === null) continue;
          writeFileSync(join(root, symbol.path), text);
          mutated.push(symbol);
          if (values.misses) console.log(`${round} ${kind} ${symbol.id}`);
          break;
        }
      }
      // The body of a mutated function was not adapted to its new head, so nothing in it is counted.
      const counts = (key: string): boolean => {
        const { path, line } = placeOf(key);
        const isInside = mutated.some((it) => it.path === path && it.startLine <= line && line <= it.endLine);
        return paths.includes(path) && !isInside && !(key in known);
      };
      const messages = compile();
      const errors = Object.keys(messages).filter(counts);
      const printed = JSON.parse(await codereach(env, "review", "--repo", "repo", "--json"));
      const nodes: { certainty: string; reason: string; site: { path: string; line: number } }[] = (
        printed.review ?? printed
      ).broken.nodes;
      const sitesOf = (listed: typeof nodes) =>
        new Map(listed.map(({ site, reason }) => [`${site.path}:${site.line}`, reason] as const));
      const [proven, listed] = [sitesOf(nodes.filter(({ certainty }) => certainty !== "POSSIBLE")), sitesOf(nodes)];
      const broken = new Map([...proven].filter(([key]) => counts(key)));
      const namesAt = (key: string): string[] => {
        const words = new Lines(read(placeOf(key).path)).line(placeOf(key).line).split(/\W+/);
        return mutated.map(({ name }) => name).filter((name) => words.includes(name));
      };
      // A compiler that rejects the import of a name, or its first call in C, says nothing more about its uses.
      const followsImport = (site: string): boolean =>
        errors.some(
          (error) =>
            placeOf(error).path === placeOf(site).path &&
            /export|import|implicit declaration/.test(messages[error]) &&
            namesAt(error).some((name) => namesAt(site).includes(name)),
        );
      // Go blames each place where a type is used as an interface that it no longer implements, and a review blames the type.
      const matches = (site: string, error: string): boolean => {
        // For one method that overrides nothing, javac blames the annotation above it, and its class too.
        const method = /does not override abstract method (\w+)/.exec(messages[error])?.[1];
        if (method && placeOf(site).path === placeOf(error).path && listed.get(site)?.includes(`.${method} `))
          return true;
        // It also repeats a method's clash with its supertype at each subclass.
        const [, clashing, holder] = /^(\w+)\(.*\) in (\w+) cannot (?:override|implement)/.exec(messages[error]) ?? [];
        if (clashing && listed.get(site)?.includes(`${holder}.${clashing} does not match`)) return true;
        const isAbove = site === `${placeOf(error).path}:${placeOf(error).line + 1}`;
        if (isAbove && messages[error].startsWith("method does not override")) return true;
        const type = /(\w+) does not implement/.exec(messages[error])?.[1];
        return (
          covers(site, error) ||
          (type !== undefined && new RegExp(`^${type}\\b.* does not (implement|match)`).test(listed.get(site) ?? ""))
        );
      };
      const alarms = [...broken.keys()].filter(
        (site) => !errors.some((error) => matches(site, error)) && !followsImport(site),
      );
      const missedBy = (sites: Map<string, string>) =>
        errors.filter((error) => ![...sites.keys()].some((site) => matches(site, error)));
      total.mutations += mutated.length;
      total.broken += broken.size;
      total.confirmed += broken.size - alarms.length;
      total.errors += errors.length;
      total.found += errors.length - missedBy(proven).length;
      total.foundOrPossible += errors.length - missedBy(listed).length;
      if (values.misses) {
        for (const site of alarms) console.log(`  false ${site} ${broken.get(site)}`);
        for (const error of missedBy(proven))
          console.log(`  ${listed.has(error) ? "possible" : "missed"} ${error} ${messages[error]}`);
      }
      await git(root, "checkout", "-q", ".");
    }
    console.log(
      JSON.stringify({ ...total, precision: total.confirmed / total.broken, recall: total.found / total.errors }),
    );
  });
}
