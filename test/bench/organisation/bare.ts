import { execFileSync } from "node:child_process";

export type Files = Record<string, string>;

const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;

function commit(folder: string, files: Files, parent = ""): void {
  const input = [
    `commit refs/heads/main\ncommitter Benchmark <benchmark@example.com> 0 +0000\n${data("Change")}${parent}`,
    ...Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
  ].join("");
  execFileSync("git", ["--git-dir", folder, "fast-import", "--quiet"], { input });
}

export function bareRepository(folder: string, files: Files): string {
  execFileSync("git", ["init", "--quiet", "--bare", "--template=", "--initial-branch=main", folder]);
  commit(folder, files);
  return folder;
}

/** Adds a commit that writes these files. */
export const push = (folder: string, files: Files): void => commit(folder, files, "from refs/heads/main^0\n");
