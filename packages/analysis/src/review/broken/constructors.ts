import { fileOfEdge, type Parameter, type SymbolRow } from "@codereach/model";
import { membersOf, subtypesOf, supertypesOf } from "../inheritance.js";
import { misuseCertainty, reviewRulesOf } from "../language-rules.js";
import { subjectOf } from "../result.js";
import { nameOf, type Rows } from "../rows.js";
import { usesOf } from "../uses.js";
import { misfit } from "./argument-fit.js";
import type { Evidence, Finding } from "./finding.js";

/**
 * The ways to make a class, by its own constructors or the nearest inherited one. It is empty when any call may fit, and
 * null when the rows are too old to say.
 */
async function waysToMake(rows: Rows, type: SymbolRow, creators: readonly string[]): Promise<Parameter[][] | null> {
  const { types, isOpen } = await supertypesOf(rows, type);
  for (const it of [type, ...types.filter(({ kind }) => kind === "CLASS")]) {
    const members = await membersOf(rows, [it]);
    const ways = [it, ...members.filter(({ kind }) => kind === "CONSTRUCTOR")].flatMap(({ overloads }) => overloads);
    if (ways.length > 0) return ways;
    if (it.modifiers.includes("decorated") || members.some(({ name }) => creators.includes(name))) return [];
    if (!it.contract) return null;
    if (it.contract.customCreation) return [];
  }
  return isOpen ? [] : [[]];
}

/** Calls of a constructor that are not written as such: through a subclass that has none, or from a subclass's own. */
export async function inheritedConstructors({ comparison, changes, base, head }: Evidence): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const cause of changes.all) {
    const { kind, parent } = subjectOf(cause);
    if (kind !== "CONSTRUCTOR" || cause.implied || cause.kinds.join() === "BODY" || !parent) continue;
    const [owner] = await head.load([(cause.after ? parent : comparison.headIdOf(parent)) ?? ""]);
    const rules = owner && reviewRulesOf(owner.path).constructors;
    if (!owner || !rules) continue;
    const isChained = rules.kind === "chained";
    const creators = isChained ? [] : (rules.creators ?? []);
    for (const type of isChained ? [owner] : [owner, ...(await subtypesOf(head, [owner.id], ["EXTENDS"]))]) {
      const [earlier] = await base.load([comparison.baseIdOf(type.id) ?? ""]);
      if (!earlier) continue;
      const [before, after] = [await waysToMake(base, earlier, creators), await waysToMake(head, type, creators)];
      if (!before || !after) continue;
      const calls = isChained ? await implicitSuperCalls(head, type, rules.call) : await callsOf(head, type);
      for (const { args, ...place } of calls) {
        const why = !misfit(args, before) && misfit(args, after);
        const certainty = misuseCertainty(place.at.path);
        if (why) findings.push({ ...place, kind: "ARGUMENTS", cause, reason: `${type.name} ${why}.`, certainty });
      }
    }
  }
  return findings;
}

const callsOf = async (rows: Rows, type: SymbolRow) =>
  usesOf(await rows.graph.incoming([type.id], { kinds: ["CALLS"] })).flatMap(({ edge, site }) =>
    site.args ? { at: { ...fileOfEdge(edge), ...site }, userId: edge.from, args: site.args } : [],
  );

async function implicitSuperCalls(rows: Rows, type: SymbolRow, call: string) {
  const edges = await rows.graph.incoming([type.id], { kinds: ["EXTENDS"] });
  const callers: SymbolRow[] = [];
  for (const subclass of await rows.load(edges.map((edge) => edge.from))) {
    if (subclass.kind !== "CLASS") continue;
    const constructors = (await membersOf(rows, [subclass])).filter(({ kind }) => kind === "CONSTRUCTOR");
    // An annotation may stand for constructors that are generated.
    if (constructors.length === 0 && !subclass.modifiers.includes("decorated")) callers.push(subclass);
    const calls = await rows.graph.outgoing(
      constructors.map(({ id }) => id),
      { kinds: ["CALLS"] },
    );
    const implicit = usesOf(calls).filter(({ site }) => site.form === "implicit" && site.name === call);
    callers.push(...constructors.filter(({ id }) => implicit.some(({ edge }) => edge.from === id)));
  }
  return callers.map((caller) => ({ at: nameOf(caller), userId: caller.id, args: { count: 0 } }));
}
