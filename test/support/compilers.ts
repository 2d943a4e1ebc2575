import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { scratch } from "./projects.js";

export const binary = (name: string): string =>
  fileURLToPath(new URL(`../../node_modules/.bin/${name}`, import.meta.url));

function run(folder: string, program: string, ...args: string[]): { output: string; status: number | null } {
  const env = { ...process.env, GOTOOLCHAIN: "local", GOFLAGS: "", GOPROXY: "off" };
  const { stdout, stderr, status, error } = spawnSync(program, args, { cwd: folder, encoding: "utf8", env });
  if (error)
    throw new Error(`${program} is needed for this test. Install it and put it on the PATH.`, { cause: error });
  return { output: stdout + stderr, status };
}

function placesIn({ output, status }: ReturnType<typeof run>, pattern: RegExp): string[] {
  const places = [...output.matchAll(pattern)].map(([, path, line]) => `${path}:${line}`);
  if (status !== 0 && places.length === 0) throw new Error(output);
  return [...new Set(places)].sort();
}

/** For each language, the `path:line` of every error that its own compiler or checker finds in a folder. */
export const errorLines = {
  typescript: (folder: string) =>
    placesIn(run(folder, binary("tsc"), "--noEmit", "--pretty", "false"), /^(.+?)\((\d+),\d+\): error/gm),
  go: (folder: string) =>
    placesIn(run(folder, "go", "build", "-gcflags=-e", "./..."), /^(?:\.\/)?(\S+\.go):(\d+):\d+: /gm),
  java(folder: string) {
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".java"));
    const flags = ["-J-XX:TieredStopAtLevel=1", "-XDshould-stop.ifError=FLOW", "-d", scratch()];
    return placesIn(run(folder, "javac", ...flags, ...files), /^(\S+\.java):(\d+): error/gm);
  },
  python(folder: string) {
    const { output, status } = run(folder, binary("pyright"), "--level", "error");
    return placesIn(
      { output: output.replace(/^ +(\/\S+?):/gm, (_, path) => `${relative(join(folder), path)}:`), status },
      /^(\S+\.py):(\d+):\d+ - error/gm,
    );
  },
};
