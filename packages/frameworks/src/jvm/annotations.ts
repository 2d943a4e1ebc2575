import { nameOfId, type SymbolId, unique } from "@codereach/model";
import { Call } from "../folding/call.js";
import type { CodeFunction } from "../folding/code.js";
import type { Names } from "../folding/names.js";
import type { Program } from "../folding/program.js";
import { isNothing, NOTHING, type Value } from "../folding/values.js";

/** How many of the project's own annotations may stand between a declaration and a library's. */
const MAX_COMPOSITION = 3;

/** An annotation of a library, and before it those of the project through which a declaration carries it. */
export type Composed = readonly [written: Call, ...inner: Call[]];

export function composedOn(program: Program, id: SymbolId, names: Names, depth = 0): Composed | undefined {
  const all = program.annotationsOn(id);
  const direct = all.find(({ callee }) => callee.kind === "outside" && program.is(callee, names));
  if (direct) return [direct];
  for (const call of depth < MAX_COMPOSITION ? all : []) {
    const inner = call.callee.kind === "class" && composedOn(program, call.callee.id, names, depth + 1);
    if (inner) return [call, ...inner];
  }
  return undefined;
}

/** The first of these declarations that carries the annotation decides. */
export const firstComposed = (program: Program, ids: readonly SymbolId[], names: Names): Composed | undefined =>
  ids.map((id) => composedOn(program, id, names)).find(Boolean);

/** An element under any of its names. That of an outer annotation replaces that of an inner one. */
export function attribute(annotations: readonly Call[] | undefined, ...names: string[]): Value {
  const given = (annotations ?? []).flatMap((call) => names.map((it) => call.argument(it === "value" ? 0 : null, it)));
  return given.find((value) => !isNothing(value)) ?? NOTHING;
}

/** The declarations that carry one of these annotations, themselves or through annotations of the project. */
export function carriersOf(program: Program, names: Names): SymbolId[] {
  const sites = program.annotations(names).map(({ site }) => site);
  const found = new Set(sites.flatMap(({ annotates, fact }) => (annotates?.kind === "parameter" ? [] : fact.owner)));
  for (const id of found) {
    for (const site of program.code.class(id) ? program.code.sitesNamed(nameOfId(id)) : []) {
      const callee = site.annotates && new Call(program.folder, site, program.scope).callee;
      if (callee?.kind === "class" && callee.id === id && site.annotates?.kind !== "parameter")
        found.add(site.fact.owner);
    }
  }
  return unique([...found]).sort();
}

/** The annotations on one parameter of a function. */
export const annotationsOfParameter = (program: Program, of: CodeFunction, index: number, names?: Names): Call[] =>
  program
    .annotationsOn(of.fact.owner, names, true)
    .filter(({ site: { annotates } }) => annotates?.kind === "parameter" && annotates.index === index);
