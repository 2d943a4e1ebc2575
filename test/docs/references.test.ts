import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { OTHER_VARIABLES, SETTINGS } from "@codereach/settings/table";
import type { Command } from "commander";
import { describe, expect, test } from "vitest";
import { createProgram } from "../../services/cli/src/program.js";
import { PAGES, proseOf, ROOT, read } from "./manual.js";

const program = createProgram();
const matches = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, found]) => found);
const spansOf = (page: string): string[] => matches(proseOf(page), /`([^`]+)`/g);

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string): string[] =>
  matches(proseOf(page), /^#+ (.*)/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function isBroken(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? posix.join(posix.dirname(page), path) : page;
  return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

const withChildren = (command: Command): Command[] => [command, ...command.commands.flatMap(withChildren)];
const flagsOf = (command: Command): string[] =>
  withChildren(command).flatMap(({ options }) => options.flatMap(({ long }) => long ?? []));

describe.each(PAGES)("%s", (page) => {
  test("links to files and headings that exist", () => {
    const links = matches(proseOf(page).replace(/`[^`]+`/g, ""), /\]\((?!https?:)([^) ]+)/g);
    const paths = spansOf(page).filter((span) => /^(?:packages|services|infra|test)\/[\w./-]+\.\w+$/.test(span));

    expect(links.filter((link) => isBroken(page, link))).toEqual([]);
    expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  });

  test("names only real commands, flags, settings and scripts", () => {
    const unknown = spansOf(page).filter((span) => {
      const name = /^codereach ([a-z-]+)/.exec(span)?.[1];
      const command = program.commands.find((each) => each.name() === name);
      return name && !(command && matches(span, /[ [](--[\w-]+)/g).every((flag) => flagsOf(command).includes(flag)));
    });
    const variables = [...Object.values(SETTINGS).map(({ variable }) => variable), ...OTHER_VARIABLES];
    const { scripts } = JSON.parse(read("package.json"));

    expect(unknown).toEqual([]);
    expect(matches(read(page), /(CODEREACH_\w+)/g).filter((name) => !variables.includes(name))).toEqual([]);
    expect(matches(read(page), /npm run (?:-s )?([\w:-]+)/g).filter((name) => !(name in scripts))).toEqual([]);
  });
});

test("the README leads to every page", () => {
  expect(PAGES.slice(1).filter((page) => !read("README.md").includes(`](${page})`))).toEqual([]);
});

test("every command is on the page of the command line, and every flag is somewhere", () => {
  const listed = spansOf("docs/cli.md").map((span) => span.split(" ")[0]);
  const mentioned = matches(PAGES.map(read).join("\n"), /(--[\w-]+)/g);

  expect(program.commands.map((command) => command.name()).filter((name) => !listed.includes(name))).toEqual([]);
  expect([...new Set(program.commands.flatMap(flagsOf))].filter((flag) => !mentioned.includes(flag))).toEqual([]);
});

test("every code that the source gives a caveat or a file is explained", () => {
  const sources = ["packages", "services"]
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, `${file}`)))
    .filter((file) => /(?<!\.test)\.ts$/.test(file) && !file.includes("node_modules"));
  const codes = sources.flatMap((file) => matches(read(file), /code: "([A-Z_]+)"/g));
  const explained = ["docs/graphql.md", "docs/indexing.md"].flatMap(spansOf);

  expect(codes.length).toBeGreaterThan(40);
  expect(codes.filter((code) => !explained.includes(code))).toEqual([]);
});
