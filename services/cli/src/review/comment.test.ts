import { expect, test } from "vitest";
import { startForge } from "../../../../test/support/forges.js";
import { TOKEN } from "../../../../test/support/github.js";
import { postComment } from "./comment.js";
import { findPullRequest } from "./pull-request.js";

test("in GitLab's CI, one note is kept on the project that takes a fork's merge request", async () => {
  const gitlab = await startForge("gitlab");
  const env = {
    GITLAB_TOKEN: TOKEN,
    CI_API_V4_URL: `${gitlab.url}/api/v4`,
    CI_PROJECT_PATH: "me/app",
    CI_MERGE_REQUEST_PROJECT_PATH: "acme/team/app",
    CI_MERGE_REQUEST_IID: "7",
  };
  const post = (text, more = {}) => postComment(findPullRequest(undefined, null, { ...env, ...more }), "app", text);
  await post("First.");
  expect(await post("Second.")).toBe(`${gitlab.url}/acme/team/app/-/merge_requests/7#note_1`);
  expect(gitlab.comments).toMatchObject([{ number: 7, body: expect.stringMatching(/-->\nSecond\.$/) }]);
  await expect(post("Third.", { GITLAB_TOKEN: "wrong" })).rejects.toThrow(/401.*Check GITLAB_TOKEN/);
});

test.each([
  ["https://gitlab.com/a/b/c", { GITLAB_TOKEN: "t", GITHUB_TOKEN: "t" }, "https://gitlab.com/api/v4"],
  ["https://github.com/a/b", { GITLAB_TOKEN: "t", GH_TOKEN: "t" }, "https://api.github.com"],
  [
    null,
    { GITHUB_TOKEN: "t", GITHUB_REPOSITORY: "a/b", CI_API_V4_URL: "https://gitlab.com/api/v4" },
    "https://api.github.com",
  ],
])("the forge of %s is found with %j", (origin, env, api) => {
  expect(findPullRequest(1, origin, env).access.api).toBe(api);
});
