import { byKeys, type RepositoryStatus, type Source } from "@codereach/model";
import { builder, describedEnum } from "../builder.js";
import { connectionOf, pageArgs, paginate } from "../connections.js";
import { FailureRef, ProblemFileRef, TotalsRef } from "./totals.js";

const SourceKindRef = describedEnum("SourceKind", "Where a repository's files come from.", {
  URL: "A git URL, kept as a bare mirror.",
  GIT: "A git repository on disk, with all its worktrees.",
  FOLDER: "A plain folder.",
});

const KINDS = { url: "URL", git: "GIT", folder: "FOLDER" } as const;

const SourceRef = builder.objectRef<Source>("RepositorySource").implement({
  description: "What a repository's name is bound to.",
  fields: (t) => ({
    kind: t.field({ type: SourceKindRef, description: "How it is read.", resolve: ({ kind }) => KINDS[kind] }),
    location: t.exposeString("location", { description: "The URL, the git directory or the folder." }),
    worktree: t.string({
      nullable: true,
      description: "For GIT, the checkout whose head is tracked.",
      resolve: (source) => (source.kind === "git" ? source.worktree : null),
    }),
    branch: t.string({
      nullable: true,
      description: "For URL, the tracked branch; null for the remote's default.",
      resolve: (source) => (source.kind === "url" ? source.branch : null),
    }),
  }),
});

const FreshnessRef = describedEnum("Freshness", "How an index compares with its source.", {
  FRESH: "It describes the working tree as it is now.",
  STALE: "The working tree has changed; the next query updates the index.",
  UNCHECKED: "It describes the tracked commit as of the last `index`. The source was not consulted.",
  UNREACHABLE: "The source cannot be read; the last index still answers.",
  NOT_INDEXED: "The first index has not finished, or has failed.",
});

const ProblemFileConnectionRef = connectionOf(ProblemFileRef);

const RepositoryRef = builder.objectRef<RepositoryStatus>("Repository").implement({
  description: "A name, the source that it is bound to, and the state of its index.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "What `repo` arguments call it." }),
    source: t.field({ type: SourceRef, description: "Where its files come from.", resolve: ({ source }) => source }),
    freshness: t.field({
      type: FreshnessRef,
      description: "Whether the index is current.",
      resolve: (it) => it.freshness,
    }),
    commit: t.string({
      nullable: true,
      description: "The indexed commit; null for a plain folder, or before the first index.",
      resolve: ({ state }) => state?.snapshot.commit,
    }),
    dirty: t.boolean({
      description: "Whether uncommitted edits are in the index.",
      resolve: ({ state }) => state?.dirty ?? false,
    }),
    indexedAt: t.string({
      nullable: true,
      description: "When this state was indexed, in ISO 8601.",
      resolve: ({ state }) => state?.snapshot.indexedAt,
    }),
    totals: t.field({
      type: TotalsRef,
      nullable: true,
      description: "Its counts; null before the first index.",
      resolve: ({ state }) => state?.snapshot.totals,
    }),
    staleFileCount: t.int({
      description: "How many files differ from the index.",
      resolve: ({ state }) => state?.stalePaths.length ?? 0,
    }),
    staleFiles: t.stringList({
      description: "The first 100 files that differ from the index.",
      resolve: ({ state }) => state?.stalePaths.slice(0, 100) ?? [],
    }),
    problemFiles: t.field({
      type: ProblemFileConnectionRef,
      description: "Each file that was skipped or only partly understood, with its reason, by reason and path.",
      args: pageArgs,
      resolve: async ({ state }, args, { services }) => {
        const files = state ? await services.store.read([state]).problemFiles() : [];
        const problems = files.flatMap(({ path, problem }) => (problem ? [{ path, ...problem }] : []));
        return paginate(
          problems.sort(
            byKeys(
              ({ code }) => code,
              ({ path }) => path,
            ),
          ),
          args,
          [],
        );
      },
    }),
    error: t.field({
      type: FailureRef,
      nullable: true,
      description: "Why the source cannot be read, or why the last index failed.",
      resolve: ({ error }) => error,
    }),
  }),
});

const RepositoryConnectionRef = connectionOf(RepositoryRef);

builder.queryField("repositories", (t) =>
  t.field({
    type: RepositoryConnectionRef,
    description: "The repositories that the caller may see, by name, with their freshness. It updates nothing.",
    args: { repo: t.arg.string({ description: "Only this one." }), ...pageArgs },
    resolve: async (_, args, { services }) =>
      paginate(await services.indexing.status(args.repo ?? undefined), args, []),
  }),
);
