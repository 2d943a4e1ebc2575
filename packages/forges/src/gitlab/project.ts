import { z } from "zod";
import { type Comment, type Forge, type PullRequest, STATUS_NAME, type Status } from "../port.js";
import { commitId, RestClient } from "../rest-client.js";

const missing = "it shows no such merge request. Check the project, the number, and that the token can see them.";

const mergeRequest = z.object({
  iid: z.number(),
  state: z.string(),
  updated_at: z.string(),
  /** Null until GitLab has prepared a new merge request. */
  sha: commitId.nullable(),
  source_branch: z.string(),
  target_branch: z.string(),
  /** Null once a fork has been deleted. */
  source_project_id: z.number().nullable(),
  target_project_id: z.number(),
  head_pipeline: z.object({ id: z.number(), sha: z.string(), project_id: z.number() }).nullish(),
});
type MergeRequest = z.output<typeof mergeRequest>;

const note = z.object({ id: z.number(), body: z.string(), author: z.object({ id: z.number() }) });

const MERGE_REQUEST = { schema: mergeRequest, what: "a merge request", missing };
const MERGE_REQUESTS = { schema: z.array(mergeRequest), what: "a list of merge requests", missing };
const NOTE = { schema: note, what: "a note", missing };
const NOTES = { schema: z.array(note), what: "a list of notes", missing };
const USER = { schema: z.object({ id: z.number() }), what: "a user", missing };
const STATUS = { schema: z.object({}), what: "a status", missing: "it does not know the commit to give a status to." };

const STATES = { running: "running", passed: "success", failed: "failed", error: "failed" } as const;
const LONGEST_DESCRIPTION = 255;

const pullOf = (it: MergeRequest, head: string): PullRequest => ({
  number: it.iid,
  isOpen: it.state === "opened",
  head,
  baseBranch: it.target_branch,
  updatedAt: Date.parse(it.updated_at),
});

/**
 * A status is a job of a pipeline. It joins the merge request's own where there is one, since a newer pipeline that holds
 * only a pass would hide that one's failure. The last place serves a fork that the token may not write to.
 */
function placesForStatus({ iid, sha, head_pipeline: pipeline, ...it }: MergeRequest) {
  const own =
    pipeline?.sha === sha
      ? { id: pipeline.project_id, pipeline_id: pipeline.id }
      : { id: it.source_project_id ?? it.target_project_id, ref: it.source_branch };
  return [own, { id: it.target_project_id, ref: `refs/merge-requests/${iid}/head` }] as const;
}

async function setStatus(
  client: RestClient,
  request: MergeRequest,
  { state, description, url }: Status,
): Promise<void> {
  const send = ({ id, ...where }: { id: number }) =>
    client.send("POST", `/projects/${id}/statuses/${request.sha}`, {
      ...where,
      name: STATUS_NAME,
      state: STATES[state],
      description: description.slice(0, LONGEST_DESCRIPTION),
      target_url: url || undefined,
    });
  const [own, target] = placesForStatus(request);
  let reply = await send(own);
  if (own.id !== target.id && [403, 404].includes(reply.status)) reply = await send(target);
  // A review that was interrupted has left the status running, and GitLab refuses to set that twice.
  if (state !== "running" || !reply.text.includes("Cannot transition status")) client.read(reply, STATUS);
}

export const project: Forge["project"] = async (access, path, options) => {
  const client = new RestClient(access, options);
  const root = `/projects/${encodeURIComponent(path)}/merge_requests`;
  const commentOf = (number: number, { id, body }: z.output<typeof note>): Comment => ({
    id,
    body,
    url: `${access.api.replace(/\/api\/v4$/, "")}/${path}/-/merge_requests/${number}#note_${id}`,
  });
  return {
    async *openPulls() {
      const first = await client.send("GET", `${root}?state=opened&sort=asc&per_page=100`);
      for await (const it of client.items(first, MERGE_REQUESTS)) if (it.sha !== null) yield pullOf(it, it.sha);
    },
    async pull(number) {
      const found = client.read(await client.send("GET", `${root}/${number}`), MERGE_REQUEST);
      if (found.sha === null)
        throw options.failure("UNAVAILABLE", "the merge request has no commit yet. Try again later.");
      return { ...pullOf(found, found.sha), setStatus: (status) => setStatus(client, found, status) };
    },
    async *ownComments(number) {
      const self = client.read(await client.send("GET", "/user"), USER);
      const first = await client.send("GET", `${root}/${number}/notes?sort=asc&per_page=100`);
      for await (const it of client.items(first, NOTES)) if (it.author.id === self.id) yield commentOf(number, it);
    },
    addComment: async (number, body) =>
      commentOf(number, client.read(await client.send("POST", `${root}/${number}/notes`, { body }), NOTE)),
    async editComment(number, id, body) {
      const reply = await client.send("PUT", `${root}/${number}/notes/${id}`, { body });
      return reply.status === 404 ? null : commentOf(number, client.read(reply, NOTE));
    },
  };
};
