import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEachFile } from "./file-end.js";

export type Files = Record<string, string>;

const scratchFolders: string[] = [];
afterEachFile(() => {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** An empty folder that goes when the test file ends. */
export function scratch(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "codereach-test-")));
  scratchFolders.push(folder);
  return folder;
}

/** Splits an indented project at its `//- path` lines. */
export function parseProject(project: string | Files): Files {
  if (typeof project !== "string") return project;
  const indent = /^( *)\/\/- /m.exec(project)?.[1] ?? "";
  const [, ...parts] = project.replace(new RegExp(`^${indent}`, "gm"), "").split(/^\/\/- (.+)\n/m);
  const files: Files = {};
  for (let i = 0; i < parts.length; i += 2) files[parts[i]] = `${parts[i + 1].trimEnd()}\n`;
  return files;
}

/** Writes files into a folder; null deletes one. */
export function writeFiles(folder: string, project: string | Record<string, string | Uint8Array | null>): string {
  for (const [path, content] of Object.entries(typeof project === "string" ? parseProject(project) : project)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (content === null) rmSync(file, { recursive: true });
    else writeFileSync(file, content);
  }
  return folder;
}

const GIT_SETTINGS = ["user.name=Test", "user.email=test@example.com", "core.autocrlf=false", "commit.gpgsign=false"];

export const git = (folder: string, ...args: string[]): string =>
  execFileSync("git", ["-C", folder, ...GIT_SETTINGS.flatMap((setting) => ["-c", setting]), ...args], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
  }).trim();

/** Writes the files, commits everything and returns the commit's id. */
export function commit(folder: string, files: Parameters<typeof writeFiles>[1] = {}, message = "Change"): string {
  writeFiles(folder, files);
  git(folder, "add", "-A");
  git(folder, "commit", "-q", "--allow-empty", "-m", message);
  return git(folder, "rev-parse", "HEAD");
}

/** A git repository in a folder of the given name, with one commit on main. */
export function newRepo(files: Parameters<typeof writeFiles>[1], name = "app"): string {
  const folder = join(scratch(), name);
  mkdirSync(folder);
  git(folder, "init", "-q", "-b", "main");
  commit(folder, files, "Start");
  return folder;
}
