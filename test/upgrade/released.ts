import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { git, scratch, writeFiles } from "../support/projects.js";

export const readReleased = (name: string): string =>
  readFileSync(new URL(`../data/released/${name}`, import.meta.url), "utf8");

export const readReleasedLines = (name: string): string[] => readReleased(name).trimEnd().split("\n");

export const PROJECT = JSON.parse(readReleased("project.json"));

/** The three sources that the dumps describe, in one folder. Fixed dates give the commits the ids that were indexed. */
export function releasedSources(): string {
  const sources = scratch();
  const env = { ...process.env, GIT_AUTHOR_DATE: PROJECT.date, GIT_COMMITTER_DATE: PROJECT.date };
  const identity = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((it) => [
    "-c",
    it,
  ]);
  writeFiles(join(sources, "folder"), PROJECT.files);
  for (const name of ["remote", "checkout"]) {
    const cwd = writeFiles(join(sources, name), PROJECT.files);
    git(cwd, "init", "-q", "-b", "main");
    git(cwd, "add", "-A");
    for (const message of ["Start", "Second"]) {
      execFileSync("git", [...identity, "commit", "-q", "--allow-empty", "-m", message], { cwd, env });
    }
  }
  return sources;
}
