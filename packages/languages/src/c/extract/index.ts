import { type FactsBuilder, Locals } from "../../linker/builder.js";
import type { Extractor } from "../../linker/definition.js";
import { draft } from "../facts/index.js";
import { type Prepared, prepare, type Region } from "../text/prepare.js";
import type { Walk } from "./context.js";
import { readItems } from "./declarations.js";
import { readDirectives } from "./directives.js";
import { restoreTokens } from "./restore.js";
import { ownersOfTokens, readUnparsed } from "./unparsed.js";

/** An include guard says nothing about the build. */
function conditionFinder({ regions, directives }: Prepared): Walk["conditionsAt"] {
  const empty = new Set(
    directives.filter((it) => it[1]?.text === "define" && it.length === 3).map((it) => it[2]?.text),
  );
  const isGuard = ({ condition }: Region): boolean => empty.has(/^!(?:defined)?[ (]*(\w+)[ )]*$/.exec(condition)?.[1]);
  const real = regions.filter((region) => !isGuard(region)).sort((a, b) => a.start - b.start);
  const around = new Map<Region, Region | undefined>();
  const innermost = (from: Region | undefined, offset: number): Region | undefined => {
    let region = from;
    while (region && region.end <= offset) region = around.get(region);
    return region;
  };
  for (const [index, region] of real.entries()) around.set(region, innermost(real[index - 1], region.start));
  return (offset) => {
    let [low, high] = [0, real.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((real[middle]?.start ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    const conditions: string[] = [];
    for (let it = innermost(real[low - 1], offset); it; it = around.get(it)) conditions.unshift(it.condition);
    return conditions;
  };
}

function extract(b: FactsBuilder, isCpp: boolean): void {
  const { source, root } = b.tree;
  const prepared = prepare(source, isCpp);
  const restored = restoreTokens(b.tree, [...prepared.blanked, ...prepared.disabled, ...prepared.directives.flat()]);
  const isRestored = new Uint8Array(b.tree.tokens.length);
  for (const index of restored.values()) isRestored[index] = 1;
  const w: Walk = {
    b,
    isCpp,
    prepared,
    restored,
    isRestored,
    locals: new Locals(),
    localNames: new Set(),
    extents: [],
    functions: [],
    conditionsAt: conditionFinder(prepared),
  };
  w.locals.block(() => readItems(w, root));
  const owners = ownersOfTokens(w);
  readUnparsed(w, owners);
  readDirectives(w, owners);
}

const extractorFor = (name: string, isCpp: boolean): Extractor => ({
  grammar: {
    name,
    atoms: ["string_literal", "raw_string_literal", "char_literal", "null", "operator_name"],
    trivia: [],
    mend: (source) => prepare(source, isCpp).text,
  },
  extract: (builder) => extract(builder, isCpp),
});

export const cExtractor = extractorFor("tree-sitter-c", false);
export const cppExtractor: Extractor = { ...extractorFor("tree-sitter-cpp", true), draft };
