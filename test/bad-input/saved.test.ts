import { applyHunks } from "@codereach/indexer/patch/hunks";
import { parseChanges } from "@codereach/indexer/patch/parse";
import { FAMILIES } from "@codereach/languages";
import { parseCitations } from "@codereach/retrieval/citations";
import { expect, test } from "vitest";
import { memoryTree } from "../support/analyse.js";
import { git, newRepo, writeFiles } from "../support/projects.js";
import { MANIFESTS } from "../support/samples.js";

test("a diff applies in colour, with other line ends, and with blanks after it", () => {
  const [before, after] = ["one\n\ntwo\n \n", "one\n\n2\n \n"];
  const folder = writeFiles(newRepo({ "a.txt": before }), { "a.txt": after });
  const printed = (colour: string) => git(folder, "diff", "-U1", `--color=${colour}`);
  const plain = `${printed("never")}\n  \n`;
  for (const diff of [plain, printed("always"), plain.replaceAll("\n", "\r"), `${plain}\n`, `${plain}   \n`]) {
    const [{ to, hunks }] = parseChanges(diff, (path) => path === "a.txt");
    expect([to, applyHunks("a.txt", before, hunks)]).toEqual(["a.txt", after]);
  }
});

test.each<[string, string, (text: string) => string]>([
  ["requirements.txt", "CR line ends", (text) => text.replaceAll("\n", "\r")],
  ["tools/setup.cfg", "CR line ends", (text) => text.replaceAll("\n", "\r")],
  ["tools/setup.cfg", "other keys", (text) => text.replace("name", "Name").replace("install_", "install-")],
  ["tools/setup.cfg", "quotes", (text) => text.replace(/acme-tools|0\.1/g, '"$&"')],
  ["tools/setup.cfg", "comments", (text) => text.replace(/acme-tools|0\.1/g, "$&  # checked")],
])("%s says the same with %s", async (path, _, saved) => {
  const read = (text: string) =>
    FAMILIES.find(({ isConfig }) => isConfig(path))!.readPackages(memoryTree({ [path]: text }));
  const expected = await read(MANIFESTS[path]);
  expect(expected.needs.length).toBeGreaterThan(1);
  expect(await read(saved(MANIFESTS[path]))).toEqual(expected);
});

test("a citation may hold no-break spaces", () => {
  expect(parseCitations("See line 6 of a.py, and b.py on line 7.".replaceAll(" ", "\u00a0"))).toMatchObject([
    { path: "a.py", startLine: 6 },
    { path: "b.py", startLine: 7 },
  ]);
});
