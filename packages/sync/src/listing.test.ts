import { FORGES } from "@codereach/forges";
import { readSettings } from "@codereach/settings";
import { beforeEach, expect, test } from "vitest";
import { type Github, type Reply, startGithub, TOKEN } from "../../../test/support/github.js";
import { parseSyncFile } from "./file.js";
import type { Entry } from "./file-schema.js";
import { filterOf, listOwner } from "./listing.js";

let github: Github;
let waits: string[];
beforeEach(async () => {
  github = await startGithub();
  waits = [];
  github.list("api", { language: "Go", topics: ["backend"] });
  github.list("api-old", { archived: true });
  github.list("vault", { private: true, visibility: "internal" });
  github.list("copy", { fork: true });
  github.list("Web", { language: "TypeScript" });
});

const entry = (more = "") =>
  parseSyncFile(`repositories: [{ github: acme, ${more} }]`, "f").entries[0] as Entry<"github">;

async function names(more = "", options = {}) {
  const forges = readSettings({}, { CODEREACH_GITHUB_URL: github.url, CODEREACH_GITHUB_TOKEN: TOKEN });
  const given = { forges, onWait: (text) => waits.push(text), ...options };
  const { repositories } = await listOwner(entry(more), given);
  return repositories.filter(filterOf(entry(more))).map(({ name }) => name);
}

function onSecondPage(...replies: Reply[]): void {
  github.intercept = (url) => (url.searchParams.get("page") === "2" ? replies.shift() : undefined);
}

test.each([
  ["", ["api", "vault", "Web"]],
  ["archived: true, forks: true", ["api", "api-old", "vault", "copy", "Web"]],
  ['include: ["api*", web], archived: true, exclude: "*-old"', ["api", "Web"]],
  ["topics: Backend", ["api"]],
  ["languages: [typescript, rust]", ["Web"]],
  ["visibility: internal", ["vault"]],
])("every page is read, and filtered by {%s}", async (filters, expected) => {
  expect(await names(filters)).toEqual(expected);
});

test("each kind of GitHub has its API in its own place", () => {
  expect(
    ["https://github.com", "https://acme.ghe.com", "https://git.example.com:8443"].map(FORGES.github.apiOf),
  ).toEqual(["https://api.github.com", "https://api.acme.ghe.com", "https://git.example.com:8443/api/v3"]);
});

test("rate limits are waited out by the server's clock, and a server's error is tried again", async () => {
  const spent = { date: new Date(1e12).toUTCString(), "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1000000000" };
  onSecondPage({ status: 502 }, { status: 429, headers: { "retry-after": "0" } }, { status: 403, headers: spent });
  expect(await names()).toEqual(["api", "vault", "Web"]);
  expect(waits.map((text) => text.split(" for ")[0])).toEqual(["Waiting 0 s", "Waiting 1 s"]);
});

test("a secondary limit that names no time means a minute, which a stop cuts short", async () => {
  const stop = new AbortController();
  onSecondPage({ status: 403, body: '{"message":"You have exceeded a secondary rate limit"}' });
  const onWait = (text) => waits.push(text) && stop.abort();
  await expect(names("", { signal: stop.signal, onWait })).rejects.toThrow(/abort/);
  expect(waits).toEqual([expect.stringContaining("60 s")]);
});

test.each<[Reply, RegExp]>([
  [{ status: 401, body: `bad token ${TOKEN}` }, /refused the token/],
  [{ status: 200, body: '[{"name":"a","clone_url":"file:///srv/a"}]' }, /not a list of repositories/],
  [{ status: 404 }, /no such organisation/],
  [{ status: 200, body: "<html>Sign in</html>" }, /not a list of repositories/],
  [{ status: 200, body: "[]", headers: { "x-github-sso": "partial-results" } }, /single sign-on/],
  [{ status: 200, body: "[]", headers: { link: '<?page=2>; rel="next"' } }, /in a circle/],
  [{ status: 429, headers: { "retry-after": "86400" } }, /rate limit is used up/],
])("a page that answers %j fails the whole listing", async (reply, expected) => {
  onSecondPage(reply);
  const { message } = await names().catch((error) => error);
  expect(message).toMatch(expected);
  expect(message).not.toContain(TOKEN);
});

test("the token goes to no other host: not by a link, a redirect or an entry", async () => {
  const other = await startGithub();
  other.list("theirs");
  const there = `${other.url}/api/v3/orgs/acme/repos`;
  onSecondPage(
    { status: 200, body: "[]", headers: { link: `<${there}>; rel="next"` } },
    { status: 301, headers: { location: there } },
  );
  await expect(names()).rejects.toThrow("another host");
  await expect(names()).rejects.toThrow("another host");
  expect(await names(`host: "${other.url}"`)).toEqual(["theirs"]);
  expect(other.requests.map(({ authorization }) => authorization)).toEqual([undefined]);
});
