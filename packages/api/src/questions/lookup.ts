import { type Area, type Dependent, type Resolved, type Scope, type Use, withConsumers } from "@codereach/analysis";
import type { Caveat, Graph } from "@codereach/model";
import { areaFields } from "@codereach/reports/answer-fields";
import { builder } from "../builder.js";
import { type Result, ResultRef, resultOf } from "../results.js";
import { scopeArgs } from "../scope.js";
import { SymbolRef, symbolNode } from "../symbols.js";

/** A result of `analysis`, ready to be resolved. `whole` is the view that its nodes and cursors carry. */
export type Answered<Answer> = Omit<Answer, "caveats"> & Result & { whole: Graph };

interface Found {
  caveats: readonly Caveat[];
  target?: { repo: string } | null;
  area?: Area;
  dependents?: readonly Dependent[];
  uses?: readonly Use[];
}

/**
 * An answer describes its subject's repository, and those of `from` that could have added to it: the ones that depend
 * on that repository, or for a question about what the subject uses, the ones that it depends on.
 */
export function answered<Answer extends Found>(
  scope: Scope,
  found: Answer,
  from: Graph = scope.results,
  related = withConsumers,
): Answered<Answer> {
  const repo = found.target?.repo ?? found.area?.repo;
  if (repo === undefined) return { ...found, ...resultOf(scope, found.caveats, from), whole: scope.graph };
  // A link by key needs no package, so only the answer shows which repositories it joins.
  const linked = new Set([
    ...related(scope.graph, [repo]),
    ...(found.dependents ?? []).map(({ symbol }) => symbol.repo),
    ...(found.uses ?? []).flatMap((use) => [use.from.repo, use.to?.repo ?? repo]),
  ]);
  const graph = scope.graph.within([repo, ...[...linked].filter((each) => from.has(each))]);
  return { ...found, graph, subjectRepo: repo, whole: scope.graph };
}

export const TARGET_FORMS = "An id, a name, a qualified name, path:line, a path, or a route such as `GET /users/{id}`.";
export const MERMAID = "The same as a Mermaid flowchart, of at most 150 links. Dotted ones are less certain.";

export const targetArgs = builder.args((t) => ({
  target: t.string({ required: true, description: TARGET_FORMS }),
  ...scopeArgs,
}));

export const areaArgs = builder.args((t) => ({
  path: t.string({ description: "A folder, a file or a package's name. By default the whole repository." }),
  ...scopeArgs,
}));

const TargetResultRef = builder.interfaceRef<Answered<Resolved>>("TargetResult").implement({
  description: "An answer about one symbol.",
  interfaces: [ResultRef],
  fields: (t) => ({
    target: t.field({
      type: SymbolRef,
      nullable: true,
      description:
        "Null when the text is ambiguous or unknown; a caveat AMBIGUOUS_SYMBOL or UNKNOWN_SYMBOL says which.",
      resolve: ({ whole, target }) => target && symbolNode(whole, target),
    }),
    candidates: t.field({
      type: [SymbolRef],
      description: "With no target, the best few symbols that the text could mean, or its near misses.",
      resolve: ({ whole, candidates }) => candidates.map((row) => symbolNode(whole, row)),
    }),
  }),
});

const AreaResultRef = builder.interfaceRef<Result & { area: Area }>("AreaResult").implement({
  description: "An answer about a file or a folder. An unknown one fails with UNKNOWN_PATH.",
  interfaces: [ResultRef],
  fields: (t) => ({
    repo: t.string({ description: "Its repository.", resolve: (it) => areaFields(it).repo }),
    path: t.string({
      description: "Its path from the root; empty for the root.",
      resolve: (it) => areaFields(it).path,
    }),
  }),
});

export const ABOUT_TARGET = [ResultRef, TargetResultRef];
export const ABOUT_AREA = [ResultRef, AreaResultRef];
