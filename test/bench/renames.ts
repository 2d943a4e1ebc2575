import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { type Plan, planChange } from "@codereach/analysis/plan/index";
import { byKeys, CodereachError, hashOf, Lines, type SymbolRow } from "@codereach/model";
import { placeOf, type Subject, withSubject } from "./breaks/subject.js";
import { git } from "./support/command.js";

export const usage =
  "renames LANGUAGE REPOSITORY FOLDER [--rounds 2] [--each 40] [--seed 1] [--cache DIR] [--misses]   whether the patches of renames compile";

const options = {
  rounds: { type: "string", default: "2" },
  each: { type: "string", default: "40" },
  seed: { type: "string", default: "1" },
  cache: { type: "string" },
  misses: { type: "boolean", default: false },
} as const;

const anew = (name: string): string => name + (name === name.toUpperCase() ? "_ANEW" : "Anew");

/** Null if the plan is refused, or if it warns of a clash, since then no user would apply it as it is. */
async function planOf({ graph }: Subject, symbol: SymbolRow): Promise<Plan | null> {
  try {
    const plan = await planChange(graph, symbol, { action: "RENAME", to: anew(symbol.name) });
    return plan.clashes.length > 0 ? null : plan;
  } catch (error) {
    if (error instanceof CodereachError && error.code === "BAD_INPUT") return null;
    throw error;
  }
}

/** All patches are made from the commit, so one that touches the lines of an earlier one does not apply. */
const applies = (cwd: string, { patches: [{ patch }] }: Plan): boolean =>
  spawnSync("git", ["apply", "-C0", "--whitespace=nowarn"], { cwd, input: patch }).status === 0;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  await withSubject(positionals, values.cache, async (subject) => {
    const known = subject.compile();
    const queue = subject.symbols
      .filter(({ kind, name }) => !["FILE", "TEST", "CONSTRUCTOR"].includes(kind) && /^\w+$/.test(name))
      .filter(({ modifiers }) => !modifiers.includes("synthetic"))
      .sort(byKeys(({ id }) => hashOf(`${values.seed} ${id}`)));
    const total = { renames: 0, sites: 0, compile: 0, warned: 0, silent: 0, refused: 0, otherErrors: 0 };
    for (let round = 0; round < Number(values.rounds); round++) {
      const plans = new Map<string, Plan>();
      while (plans.size < Number(values.each) && queue.length > 0) {
        const symbol = queue.shift()!;
        if (plans.has(symbol.name)) continue;
        const plan = await planOf(subject, symbol);
        if (!plan) total.refused++;
        else if (applies(subject.root, plan)) plans.set(symbol.name, plan);
      }
      const errors = Object.entries(subject.compile()).filter(([key]) => !(key in known));
      const lineAt = (key: string): string => new Lines(subject.read(placeOf(key).path)).line(placeOf(key).line);
      // An error belongs to the rename that its message names, or else to one that its line names.
      const named = (text: string) =>
        text.split(/\W+/).flatMap((word) => plans.get(word.replace(/(Anew|_ANEW)$/, "")) ?? [])[0];
      const blamed = errors.map(([key, message]) => {
        const isOwn = subject.paths.includes(placeOf(key).path);
        return { key, message, plan: named(message) ?? (isOwn ? named(lineAt(key)) : undefined) };
      });
      for (const plan of plans.values()) {
        const own = blamed.filter((error) => error.plan === plan);
        const warnings = new Set(plan.possibleUses.map(({ site }) => `${site.path}:${site.line}`));
        const unwarned = own.filter(({ key }) => !warnings.has(key));
        const outcome = own.length === 0 ? "compile" : unwarned.length === 0 ? "warned" : "silent";
        total.renames++;
        total.sites += plan.sites.length;
        total[outcome]++;
        if (!values.misses || own.length === 0) continue;
        console.log(`${outcome} ${plan.target.id}`);
        for (const { key, message } of (unwarned.length > 0 ? unwarned : own).slice(0, 3))
          console.log(`  ${key} ${message}`);
      }
      const others = blamed.filter(({ plan }) => !plan);
      total.otherErrors += others.length;
      if (values.misses) for (const { key, message } of others.slice(0, 10)) console.log(`other ${key} ${message}`);
      await git(subject.root, "reset", "-q", "--hard");
      await git(subject.root, "clean", "-qfd");
    }
    console.log(JSON.stringify(total));
  });
}
