import { join, resolve } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../test/support/projects.js";
import { parseSyncFile, readSyncFile } from "./file.js";

const PATH = resolve("/srv/sync.yaml");
const GOOD = `every: 15 min
repositories:
  - https://git.example.com/a.git
  - git@git.example.com:team/b.git
  - ../tools
  - { url: "https://git.example.com/a.git", name: 007, branch: 1.10 }
  - &acme
    github: acme
    exclude: "*-old"
    forks: yes
  - <<: *acme
    host: https://ghe.example.com/api/v3
`;

function mistakesIn(source: string): string[] {
  try {
    parseSyncFile(source, PATH);
    return [];
  } catch (error) {
    expect(error.code).toBe("BAD_INPUT");
    return error.message.split("\n").flatMap((line) => line.split(`${PATH}:`)[1] ?? []);
  }
}

test("entries keep their lines, and values stay text", () => {
  expect(parseSyncFile(GOOD, PATH)).toMatchObject({
    everyMs: 900_000,
    entries: [
      { line: 3, url: "https://git.example.com/a.git" },
      { line: 4, url: "git@git.example.com:team/b.git" },
      { line: 5, folder: resolve("/tools") },
      { line: 6, name: "007", branch: "1.10" },
      { github: "acme", exclude: ["*-old"], forks: true, archived: false },
      { line: 11, github: "acme", host: "https://ghe.example.com", forks: true },
    ],
  });
});

test("a file means the same however it was saved", async () => {
  const saved = [GOOD, `\ufeff${GOOD}`, GOOD.replaceAll("\n", "\r\n"), Buffer.from(`\ufeff${GOOD}`, "utf16le")];
  saved.push(GOOD.replaceAll(": ", ":\u00a0").replaceAll("  ", "\u00a0 "), `${GOOD}\`\`\`\n`);
  const folder = scratch();
  for (const content of saved) {
    const path = join(writeFiles(folder, { "sync.yaml": content }), "sync.yaml");
    expect(await readSyncFile(path)).toEqual(parseSyncFile(GOOD, path));
  }
});

test("every mistake is reported at once with its line, and no secret is repeated", () => {
  const mistakes = mistakesIn(`every: often
repositories:
  - url: https://me:hunter22@git.example.com/a.git
  - github: acme
    exlude: [old]
    forks: maybe
    token: hunter22
  - name: lonely
  - { folder: a, name: twice }
  - { folder: b, name: twice }
  - url: https://git.example.com/b.git
    branch: --upload-pack=x
  - folder:
  -
`);
  expect(mistakes).toEqual(
    [
      /^1: `every` .*such as 15m/,
      /^3: `url` .*holds credentials/,
      /^5: .*Did you mean `exclude`/,
      /^6: `forks` .*true or false/,
      /^7: Secrets do not belong/,
      /^8: An entry needs exactly one/,
      /^10: .*given on line 9/,
      /^12: `branch` .*cannot name/,
      /^13: `folder` needs a value/,
      /^14: An entry needs exactly one/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(mistakes.join()).not.toContain("hunter22");
});

test.each([
  ["", /^1: The file lists no repositories/],
  ["repositories: []", /^1: `repositories` lists nothing/],
  ["repositories:\n\t- a", /^2: This is not valid YAML: Tabs/],
  ["repositories: [a]\nrepositories: [b]", /^2: .*must be unique/],
  ["repositories: [a]\n---\nrepositories: [b]", /^2: A second document/],
  ["repositories:\n  - github: acme\n    exclude: *-old", /^3: .*needs quotes/],
])("%j is refused", (source, expected) => {
  expect(mistakesIn(source)[0]).toMatch(expected);
});

test("any damage gives entries, or mistakes with lines", () => {
  const property = fc.property(fc.nat(GOOD.length), fc.nat(20), fc.string(), (at, cut, inserted) => {
    for (const mistake of mistakesIn(GOOD.slice(0, at) + inserted + GOOD.slice(at + cut)))
      expect(mistake).toMatch(/^\d+: /);
  });
  fc.assert(property, { seed: 9, numRuns: 200 });
});
