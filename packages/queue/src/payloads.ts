import { CodereachError, isRepoName } from "@codereach/model";
import { z } from "zod";
import type { Task } from "./tasks.js";

const repo = z.string().refine(isRepoName, "not a repository name");
const rev = z.string().min(1).max(1024);
const directory = z.string().min(1).optional();
const flag = z.literal(true).optional();
const line = z.number().int().positive();

const exclude = z.array(z.string()).optional();

const revision = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("indexed") }),
  z.object({ kind: z.literal("worktree"), directory, exclude }),
  z.object({ kind: z.literal("staged"), directory, exclude }),
  z.object({ kind: z.literal("commit"), rev, patch: z.string().optional(), directory, exclude }),
]);

const question = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("resolve"), directory, rev }),
  z.object({ kind: z.literal("defaultBranch"), directory }),
  z.object({ kind: z.literal("mergeBase"), directory, left: rev, right: rev }),
  z.object({ kind: z.literal("churn"), directory, rev, limit: z.number().int().positive() }),
  z.object({
    kind: z.literal("log"),
    directory,
    rev,
    path: z.string().optional(),
    lines: z.object({ start: line, end: line }).optional(),
    limit: z.number().int().positive(),
  }),
]);

const pin = z.object({ repo, generation: z.number().int(), overlay: z.string().nullable() });

const checkedFile = z.object({ path: z.string(), spans: z.array(z.tuple([z.number(), z.number()])).nullable() });

const task = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("sync"), repo, edits: flag, rebuild: flag, graphOnly: flag }),
  z.object({ kind: z.literal("pin"), repo, revision }),
  z.object({ kind: z.literal("preview"), repo, revision }),
  z.object({ kind: z.literal("history"), repo, question }),
  z.object({
    kind: z.literal("check"),
    repo,
    request: z.object({ base: pin, head: pin, files: z.array(checkedFile) }),
  }),
  z.object({ kind: z.literal("review"), repo, number: z.number().int().positive() }),
  z.object({ kind: z.literal("remove"), repo }),
  z.object({ kind: z.literal("locate"), input: z.string().min(1), branch: rev.optional() }),
]) satisfies z.ZodType<Task>;

/** Run before a task goes into Redis and after it comes out, since the two ends may be different versions. */
export function checkTask(payload: unknown): Task {
  const parsed = task.safeParse(payload);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => `${issue.path.join(".") || "job"}: ${issue.message}`);
  throw new CodereachError(
    "BAD_INPUT",
    `The job is not valid (${faults.join("; ")}). Check the request, and that gateways and workers run the same version.`,
  );
}
