import { join } from "node:path";
import { expect, test } from "vitest";
import { SHOP, startForge } from "../support/forges.js";
import { Product, until } from "../support/product.js";
import { commit, git, scratch, writeFiles } from "../support/projects.js";
import { sharedServers } from "../support/servers.js";

test("a webhook for a library's pull request gives one comment, which names only the services that are listed", async () => {
  const [github, gitlab] = await Promise.all([startForge("github", { asApp: true }), startForge("gitlab")]);
  const money = github.add("acme/money", SHOP.money);
  github.add("acme/billing", SHOP.billing);
  const payroll = gitlab.add("acme/hr/payroll", {
    "go.mod": SHOP.billing["go.mod"].replace("billing", "payroll"),
    "salary.go": SHOP.billing["invoice.go"].replace("billing", "payroll"),
  });
  const folder = writeFiles(scratch(), {
    "sync.yaml": "repositories:\n  - { github: acme, review: money, visible: billing }\n  - gitlab: acme\n",
  });
  const publicUrl = "https://codereach.example.com";
  const team = new Product({
    ...sharedServers(),
    ...github.settings,
    ...gitlab.settings,
    CODEREACH_PUBLIC_URL: publicUrl,
  });
  // Only the worker has the file.
  const [gateway, worker] = await Promise.all([
    team.serve(),
    team.worker(["--concurrency", "2"], { env: { CODEREACH_SYNC_FILE: join(folder, "sync.yaml") } }),
  ]);
  await worker.says(/sync finished/);
  expect(worker.stderr).toMatch(/"added":3/);

  const head = github.propose("acme/money", 1, SHOP.breaking);
  const deliveries = await Promise.all([1, 2, 3].map(() => github.deliver(gateway.url, "acme/money", 1)));
  expect(deliveries).toEqual([202, 202, 202]);
  const jobs = await until(() => {
    const ids = gateway.process.logs.flatMap(({ jobIds }) => jobIds ?? []);
    return ids.length === 3 && ids;
  });
  await until(() =>
    (jobs as string[]).every((id) => worker.logs.some((it) => it.jobId === id && it.milliseconds >= 0)),
  );
  expect(github.statuses.map(({ sha, state }) => [sha, state])).toEqual([
    [head, "pending"],
    [head, "failure"],
  ]);
  expect(github.comments).toHaveLength(1);
  const [comment] = github.comments;
  expect(comment.body).toMatch(/Broken<\/b> \(1\).*invoice\.go:5 \(billing\).*money\.Round\(1\)/s);
  expect(comment.body).toContain(
    `(${publicUrl}/review?repo=money&base=${git(money, "rev-parse", "main")}&head=${head})`,
  );
  expect(comment.body).not.toMatch(/payroll|salary/);
  // The review that is hidden from the comment's readers does find the other service.
  const { review } = await gateway.query(
    `{ review(repo: "money", head: "${head}") { broken { nodes { site { repo } } } } }`,
  );
  expect(review.broken.nodes.map(({ site }) => site.repo)).toEqual(["billing", "hr/payroll"]);

  expect(await github.deliver(gateway.url, "acme/billing", 2)).toBe(200);
  const pushed = commit(payroll, { "notes.txt": "one\n" });
  expect(await gitlab.deliver(gateway.url, "acme/hr/payroll", undefined, "another secret")).toBe(401);
  expect(await gitlab.deliver(gateway.url, "acme/hr/payroll")).toBe(202);
  const indexed = () => gateway.query('{ repositories(repo: "hr/payroll") { nodes { commit } } }');
  await until(async () => (await indexed()).repositories.nodes[0].commit === pushed);
  expect(worker.stderr + gateway.process.stderr).not.toMatch(/stand-in|\[hidden\]|PRIVATE KEY/);
});
