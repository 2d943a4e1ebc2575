import { z } from "zod";
import { type Comment, type Forge, type PullRequest, STATUS_NAME } from "../port.js";
import { commitId, RestClient } from "../rest-client.js";
import { loginOf, signIn } from "./app.js";

const missing = "it shows no such pull request. Check the repository, the number, and that the token can see them.";

const pull = z
  .object({
    number: z.number(),
    state: z.string(),
    updated_at: z.string(),
    head: z.object({ sha: commitId }),
    base: z.object({ ref: z.string() }),
  })
  .transform(
    (it): PullRequest => ({
      number: it.number,
      isOpen: it.state === "open",
      head: it.head.sha,
      baseBranch: it.base.ref,
      updatedAt: Date.parse(it.updated_at),
    }),
  );

const comment = z
  .object({
    id: z.number(),
    body: z.string().nullish(),
    html_url: z.string().nullish(),
    user: z.object({ login: z.string(), type: z.string() }).nullish(),
  })
  .transform(({ id, body, html_url, user }) => ({ id, body: body ?? "", url: html_url ?? "", user }));

const PULL = { schema: pull, what: "a pull request", missing };
const PULLS = { schema: z.array(pull), what: "a list of pull requests", missing };
const COMMENT = { schema: comment, what: "a comment", missing };
const COMMENTS = { schema: z.array(comment), what: "a list of comments", missing };
const STATUS = { schema: z.object({}), what: "a status", missing: "the token may not write commit statuses. Let it." };

const STATES = { running: "pending", passed: "success", failed: "failure", error: "error" } as const;
const LONGEST_DESCRIPTION = 140;

export const project: Forge["project"] = async (given, path, options) => {
  const access = await signIn(given, path, options);
  const client = new RestClient(access, options);
  const root = `/repos/${path}`;
  return {
    async *openPulls() {
      yield* client.items(await client.send("GET", `${root}/pulls?state=open&direction=asc&per_page=100`), PULLS);
    },
    async pull(number) {
      const found = client.read(await client.send("GET", `${root}/pulls/${number}`), PULL);
      return {
        ...found,
        async setStatus({ state, description, url }) {
          // The commit of a fork gets its status in the repository that the pull request is for.
          const reply = await client.send("POST", `${root}/statuses/${found.head}`, {
            context: STATUS_NAME,
            state: STATES[state],
            // GitHub refuses a character of four bytes here.
            description: description.replace(/[\u{10000}-\u{10ffff}]/gu, "?").slice(0, LONGEST_DESCRIPTION),
            target_url: url || undefined,
          });
          client.read(reply, STATUS);
        },
      };
    },
    async *ownComments(number): AsyncGenerator<Comment> {
      const login = access.bot ?? (await loginOf(client));
      const first = await client.send("GET", `${root}/issues/${number}/comments?per_page=100`);
      // The token of a workflow is no user, and its comments are a bot's.
      for await (const it of client.items(first, COMMENTS))
        if (login === null ? it.user?.type === "Bot" : it.user?.login === login) yield it;
    },
    addComment: async (number, body) =>
      client.read(await client.send("POST", `${root}/issues/${number}/comments`, { body }), COMMENT),
    async editComment(_number, id, body) {
      const reply = await client.send("PATCH", `${root}/issues/comments/${id}`, { body });
      return reply.status === 404 ? null : client.read(reply, COMMENT);
    },
  };
};
