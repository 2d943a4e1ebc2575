import type { IndexSummary, JobStatus, Progress } from "@codereach/model";
import { builder, describedEnum } from "../builder.js";
import { FailureRef, ProblemFileRef, TotalsRef } from "./totals.js";

declare module "../context.js" {
  interface RequestDetails {
    /** Aborted when the caller has gone or the gateway is stopping. It ends subscriptions, and keeps a late answer out of its session. */
    signal?: AbortSignal;
  }
}

const JobStateRef = describedEnum("JobState", "How far a job has come.", {
  WAITING: "No worker has started it yet.",
  RUNNING: "A worker is on it, or on the repositories that depend on its result.",
  RETRYING: "It met a passing fault, and will run again.",
  DONE: "Its result is visible, and dependent repositories are relinked.",
  FAILED: "It gave up. The last good index still answers.",
});

const PhaseRef = describedEnum("JobPhase", "A step of indexing.", {
  FETCH: "Fetching from the git remote.",
  READ: "Reading the files that changed.",
  EXTRACT: "Finding each file's declarations and uses.",
  LINK: "Resolving uses to declarations.",
  PUBLISH: "Writing to the store.",
});

const ProgressRef = builder.objectRef<Progress>("JobProgress").implement({
  description: "Where a running job is.",
  fields: (t) => ({
    phase: t.field({ type: PhaseRef, description: "The current step.", resolve: ({ phase }) => phase }),
    done: t.exposeInt("done", { description: "How much of this step is done, mostly in files." }),
    total: t.exposeInt("total", { description: "How much this step has to do; 0 when that is unknown." }),
  }),
});

const SummaryRef = builder.objectRef<IndexSummary>("IndexSummary").implement({
  description: "What an indexing job did.",
  fields: (t) => ({
    commit: t.string({
      nullable: true,
      description: "The indexed commit; null for a plain folder or a repository without one.",
      resolve: ({ generation }) => generation.commit,
    }),
    dirty: t.boolean({
      description: "Whether uncommitted edits were indexed too.",
      resolve: (it) => it.dirty ?? false,
    }),
    changed: t.exposeBoolean("changed", { description: "False when the index was already current." }),
    filesWritten: t.exposeInt("filesWritten", { description: "Files whose rows were written or removed." }),
    filesLinked: t.exposeInt("filesLinked", { description: "Files whose uses were resolved again." }),
    totals: t.field({
      type: TotalsRef,
      description: "The whole index's counts.",
      resolve: (it) => it.generation.totals,
    }),
    problemFiles: t.field({
      type: [ProblemFileRef],
      description: "A few files for each kind of problem. `repositories` lists them all.",
      resolve: ({ problems }) => problems,
    }),
    milliseconds: t.int({ description: "How long it took.", resolve: ({ milliseconds }) => Math.round(milliseconds) }),
  }),
});

const JobRef = builder.objectRef<JobStatus>("Job").implement({
  description: "One run of indexing. Requests that arrive while it waits share it.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "For `job` and `jobProgress`, and in the logs." }),
    repo: t.exposeString("repo", { description: "The repository's name." }),
    state: t.field({ type: JobStateRef, description: "How far it has come.", resolve: ({ state }) => state }),
    attempts: t.exposeInt("attempts", { description: "How often it has been started." }),
    workers: t.exposeInt("workers", {
      nullable: true,
      description: "How many workers are connected; null without a queue.",
    }),
    progress: t.field({
      type: ProgressRef,
      nullable: true,
      description: "Set while it runs.",
      resolve: (job) => job.progress,
    }),
    summary: t.field({
      type: SummaryRef,
      nullable: true,
      description: "Set once its own result is visible, while dependents may still be relinking.",
      resolve: (job) => job.summary,
    }),
    error: t.field({
      type: FailureRef,
      nullable: true,
      description: "Why it failed, or why it is being retried.",
      resolve: ({ error }) => error,
    }),
  }),
});

builder.queryField("job", (t) =>
  t.field({
    type: JobRef,
    description: "One job. It fails with UNKNOWN_JOB once the job has been forgotten.",
    args: { id: t.arg.id({ required: true, description: "From `indexRepository`." }) },
    resolve: (_, { id }, { services }) => services.indexing.job(id),
  }),
);

builder.queryField("jobs", (t) =>
  t.field({
    type: [JobRef],
    description:
      "The indexing jobs that are running, waiting or about to be retried, in that order; at most a few hundred.",
    resolve: (_, __, { services }) => services.indexing.unfinishedJobs(),
  }),
);

builder.mutationType({
  description:
    "Changes to what is indexed, and to who may read it. They need an administrator. Nothing here changes a repository itself.",
  fields: (t) => ({
    indexRepository: t.field({
      type: JobRef,
      description: "Queues a job that indexes a source, or brings a repository up to date, and returns at once.",
      args: {
        source: t.arg.string({
          description:
            "A git URL, or the absolute path of a folder that the workers can see. The gateway must allow it.",
        }),
        name: t.arg.string({
          description: "By default the last part of the source. Alone, it updates that repository.",
        }),
        branch: t.arg.string({ description: "For a URL, the branch to track; by default the remote's own." }),
        rebuild: t.arg.boolean({ description: "Trusts nothing that is stored, which repairs a damaged graph." }),
      },
      resolve: (_, { source, name, branch, rebuild }, { services }) =>
        services.indexing.index({
          source: source ?? undefined,
          name: name ?? undefined,
          branch: branch ?? undefined,
          rebuild: rebuild ?? undefined,
        }),
    }),
    removeRepository: t.string({
      description: "Deletes a repository's index and mirror, relinks its dependents, and returns its name.",
      args: { name: t.arg.string({ required: true, description: "The repository's name." }) },
      resolve: async (_, { name }, { services }) => {
        await services.indexing.remove(name);
        return name;
      },
    }),
  }),
});

builder.subscriptionType({
  description: "Streams, sent as server-sent events.",
  fields: (t) => ({
    jobProgress: t.field({
      type: JobRef,
      description: "A job now and after each change, until it is done or has failed.",
      args: { id: t.arg.id({ required: true, description: "From `indexRepository`." }) },
      subscribe: async (_, { id }, { services, request }) => {
        // An unknown job is an error of the request, not a stream that breaks.
        await services.indexing.job(id);
        return services.indexing.watch(id, request.signal);
      },
      resolve: (status) => status,
    }),
  }),
});
