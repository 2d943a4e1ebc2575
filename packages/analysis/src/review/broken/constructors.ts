import { fileOfEdge, type Parameter, type SymbolRow } from "@codereach/model";
import { membersOf, subtypesOf, supertypesOf } from "../inheritance.js";
import { subjectOf } from "../result.js";
import { nameOf, type Rows } from "../rows.js";
import { usesOf } from "../uses.js";
import { misfit } from "./argument-fit.js";
import type { Evidence, Finding } from "./finding.js";
import { isPlainJavaScript } from "./misfit-calls.js";

/** The ways to make a class, by its own constructors or the nearest inherited one; empty when they are not known. */
async function waysToMake(rows: Rows, type: SymbolRow): Promise<Parameter[][]> {
  const { types, isOpen } = await supertypesOf(rows, type);
  for (const it of [type, ...types.filter(({ kind }) => kind === "CLASS")]) {
    const members = await membersOf(rows, [it]);
    const ways = [it, ...members.filter(({ kind }) => kind === "CONSTRUCTOR")].flatMap(({ overloads }) => overloads);
    if (ways.length > 0) return ways;
    const isCustom = it.modifiers.includes("decorated") || it.signature.includes("metaclass");
    if (isCustom || members.some(({ name }) => name === "__new__")) return [];
  }
  return isOpen ? [] : [[]];
}

/** Calls of a constructor that are not written as such: through a subclass that has none, or Java's implicit `super()`. */
export async function inheritedConstructors({ comparison, changes, base, head }: Evidence): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const cause of changes.all) {
    const { kind, parent } = subjectOf(cause);
    if (kind !== "CONSTRUCTOR" || cause.implied || cause.kinds.join() === "BODY" || !parent) continue;
    const [owner] = await head.load([(cause.after ? parent : comparison.headIdOf(parent)) ?? ""]);
    if (!owner) continue;
    const isJava = owner.path.endsWith(".java");
    for (const type of isJava ? [owner] : [owner, ...(await subtypesOf(head, [owner.id], ["EXTENDS"]))]) {
      const [earlier] = await base.load([comparison.baseIdOf(type.id) ?? ""]);
      if (!earlier) continue;
      const [before, after] = [await waysToMake(base, earlier), await waysToMake(head, type)];
      const calls = isJava ? await implicitSuperCalls(head, type) : await callsOf(head, type);
      for (const { args, ...place } of calls) {
        const why = !misfit(args, before) && misfit(args, after);
        const certainty = isPlainJavaScript(place.at.path) ? "POSSIBLE" : "RESOLVED";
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

async function implicitSuperCalls(rows: Rows, type: SymbolRow) {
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
    const implicit = usesOf(calls).filter(({ site }) => site.form === "implicit" && site.name === "super");
    callers.push(...constructors.filter(({ id }) => implicit.some(({ edge }) => edge.from === id)));
  }
  return callers.map((caller) => ({ at: nameOf(caller), userId: caller.id, args: { count: 0 } }));
}
