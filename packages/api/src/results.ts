import type { Scope } from "@codereach/analysis";
import {
  byKeys,
  type Caveat,
  distinctCaveats,
  type Graph,
  listSome,
  type PinnedRepository,
  perObject,
} from "@codereach/model";
import { builder } from "./builder.js";

/** What every answer holds. */
export interface Result {
  /** The repositories that the answer was drawn from. */
  graph: Graph;
  /** The one to name first. */
  subjectRepo?: string | null;
  caveats: readonly Caveat[];
}

/** The start of an answer whose subject is in the scope and whose results come from `from`. */
export const resultOf = (scope: Scope, caveats: readonly Caveat[], from: Graph = scope.results): Result => ({
  graph: scope.subject === scope.graph ? scope.graph : scope.graph.around(from, scope.subject.repos),
  subjectRepo: scope.repo,
  caveats,
});

const staleAmong = perObject((pins: readonly PinnedRepository[]) => pins.filter((pin) => pin.stalePaths.length > 0));

/** What the view itself could not see. */
export function viewCaveats({ view }: Graph): Caveat[] {
  return [
    ...staleAmong(view.repositories).map(({ repo, stalePaths }) => ({
      code: "STALE",
      message: `The index of ${repo} is behind in ${listSome(stalePaths, 10)}. Ask again when its update has finished.`,
    })),
    ...view.caveats,
  ];
}

export const CaveatRef = builder.objectRef<Caveat>("Caveat").implement({
  description: "Something that the answer could not see, or left out.",
  fields: (t) => ({
    code: t.exposeString("code", { description: "Stable, for programs to match on." }),
    message: t.exposeString("message", { description: "What is missing, and how to get it." }),
  }),
});

export const RepositoryStateRef = builder.objectRef<PinnedRepository>("RepositoryState").implement({
  description: "The state of one repository that an answer describes.",
  fields: (t) => ({
    repo: t.exposeString("repo", { description: "The repository's name." }),
    commit: t.string({
      nullable: true,
      description: "The commit; null for a plain folder or a repository without one.",
      resolve: (pin) => pin.snapshot.commit,
    }),
    dirty: t.exposeBoolean("dirty", { description: "Whether uncommitted edits are in the answer." }),
  }),
});

/** List it under an answer's `interfaces`, which gives the answer both fields. */
export const ResultRef = builder.interfaceRef<Result>("Result").implement({
  description: "What every answer says about itself.",
  fields: (t) => ({
    describes: t.field({
      type: [RepositoryStateRef],
      description: "The state of each repository that the answer was drawn from, the subject's first.",
      resolve: ({ graph, subjectRepo }) =>
        graph.view.repositories.toSorted(byKeys(({ repo }) => Number(repo !== subjectRepo))),
    }),
    caveats: t.field({
      type: [CaveatRef],
      description: "What the answer could not see, or left out.",
      resolve: ({ graph, caveats }) => distinctCaveats([...viewCaveats(graph), ...caveats]),
    }),
  }),
});
