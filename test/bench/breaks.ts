import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { profileOf } from "@codereach/languages";
import { byKeys, closeOf, hashOf, Lines, type SymbolRow } from "@codereach/model";
import { KINDS, mutate } from "./breaks/mutations.js";
import { placeOf, withSubject } from "./breaks/subject.js";
import { codereach, git } from "./support/command.js";

export const usage =
  "breaks LANGUAGE REPOSITORY FOLDER [--rounds 6] [--each 1] [--seed 1] [--cache DIR] [--misses]   broken uses against the compiler's new errors";

const options = {
  rounds: { type: "string", default: "6" },
  each: { type: "string", default: "1" },
  seed: { type: "string", default: "1" },
  cache: { type: "string" },
  misses: { type: "boolean", default: false },
} as const;

const isFunction = ({ kind, name, modifiers, otherNames, signature }: SymbolRow): boolean =>
  ["FUNCTION", "METHOD"].includes(kind) &&
  /^[a-z][\w$]*$/i.test(name) &&
  !signature.startsWith("#define") &&
  !modifiers.includes("synthetic") &&
  !modifiers.includes("prototype") &&
  otherNames.length === 0;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [language] = positionals;
  await withSubject(positionals, values.cache, async ({ root, env, graph, paths, symbols, read, compile }) => {
    const { syntax } = profileOf(paths[0])!;
    const known = compile();
    const unread = new Set(
      Object.keys(known).flatMap((key) => (/No such file/.test(known[key]) ? placeOf(key).path : [])),
    );
    const allText = paths.map(read).join("\n");
    const used = symbols.filter((it) => isFunction(it) && allText.split(`${it.name}(`).length > 2);

    /** Without its prototypes a mutation is half done, and only a linker would miss a definition. */
    const withPrototypes = async (symbol: SymbolRow): Promise<SymbolRow[]> => {
      const referenced = new Set((await graph.outgoing([symbol.id], { kinds: ["REFERENCES"] })).map(({ to }) => to));
      const isOwn = (it: SymbolRow) => it.name === symbol.name && it.modifiers.includes("prototype");
      return [symbol, ...symbols.filter((it) => isOwn(it) && referenced.has(it.id))];
    };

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
      for (const kind of Array.from({ length: Number(values.each) }, () => KINDS).flat()) {
        for (const symbol of used.toSorted(byKeys(({ id }) => hashOf(`${values.seed} ${round} ${kind} ${id}`)))) {
          const parts = await withPrototypes(symbol);
          if (parts.some((part) => mutated.some(({ path }) => path === part.path))) continue;
          if (parts.some((part) => mutate(language, syntax!, read(part.path), part, kind) === null)) continue;
          for (const part of parts)
            writeFileSync(join(root, part.path), mutate(language, syntax!, read(part.path), part, kind)!);
          mutated.push(...parts);
          total.mutations++;
          if (values.misses) console.log(`${round} ${kind} ${symbol.id}`);
          break;
        }
      }
      // The body of a mutated function was not adapted to its new head, so nothing in it is counted.
      const counts = (key: string): boolean => {
        const { path, line } = placeOf(key);
        const isInside = mutated.some((it) => it.path === path && it.startLine <= line && line <= it.endLine);
        return paths.includes(path) && !unread.has(path) && !isInside && !(key in known);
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
      // A compiler that rejects the import of a name, or its first call in C or C++, says nothing more about its uses.
      const followsImport = (site: string): boolean =>
        errors.some(
          (error) =>
            placeOf(error).path === placeOf(site).path &&
            /export|import|implicit declaration|not declared in this scope/.test(messages[error]) &&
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
        // The compilers of C# and Kotlin blame the class alone.
        const lacking = /'([\w.]+)[^']*' (?:is not abstract and )?does not implement/.exec(messages[error])?.[1];
        if (lacking && placeOf(site).path === placeOf(error).path && listed.get(site)?.startsWith(`${lacking}.`))
          return true;
        // g++ blames each place where the class is made.
        const abstract = /abstract (?:class )?type \S*?(\w+)’/.exec(messages[error])?.[1];
        if (abstract && new RegExp(`^[\\w.]*\\b${abstract}\\b.* (does not|no longer)`).test(listed.get(site) ?? ""))
          return true;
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
