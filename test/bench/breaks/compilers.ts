import { spawnSync } from "node:child_process";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const binary = (name: string): string => fileURLToPath(new URL(`../../../node_modules/.bin/${name}`, import.meta.url));

interface Compiler {
  command(files: string[], scratch: string): string[];
  /** Gives the path, the line and the message. */
  error: RegExp;
}

/** Headers are looked for in the folder, in the one above it, and in `include` there. */
const gcc = (program: string): Compiler => ({
  command: (files) => [
    program,
    ..."-fsyntax-only -Werror=implicit-function-declaration -I. -I.. -I../include".split(" "),
    ...files.filter((path) => !/\.h(pp)?$/.test(path)),
  ],
  error: /^([^\s:]+):(\d+):\d+: error: (.*)/gm,
});

const COMPILERS: Record<string, Compiler> = {
  c: gcc("gcc"),
  cpp: gcc("g++"),
  typescript: {
    command: (files) => [
      binary("tsc"),
      ..."--ignoreConfig --noEmit --pretty false --strict --skipLibCheck --target esnext --module preserve".split(" "),
      ...files,
    ],
    error: /^(.+?)\((\d+),\d+\): error (.*)/gm,
  },
  go: {
    command: (_, scratch) => ["go", "test", "-c", "-vet=off", "-gcflags=-e", "-o", join(scratch, "tests"), "."],
    // The cause of an impossible type assertion stands on the next line.
    error: /^(\S+\.go):(\d+):\d+: (.*(?:\n\t.*)?)/gm,
  },
  java: {
    command: (files, scratch) => [
      ..."javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -proc:none -Xmaxerrs 9999".split(" "),
      ...["-XDshould-stop.ifError=FLOW", "-d", scratch, ...files],
    ],
    error: /^(\S+\.java):(\d+): error: (.*)/gm,
  },
  rust: {
    command: (_, scratch) => [
      ..."cargo check --quiet --all-targets --keep-going --message-format short --target-dir".split(" "),
      join(scratch, "target"),
    ],
    error: /^(\S+\.rs):(\d+):\d+: error\S*: (.*)/gm,
  },
  python: {
    command: () => [binary("pyright"), "--level", "error", "."],
    error: /^ +(\/\S+\.py):(\d+):\d+ - error: (.*)/gm,
  },
};

/** These follow from a removal, but are no use of what was changed. */
const LEFTOVER = /imported (as \w+ )?and not used|declared and not used|implicitly has an? /;

/** The compiler's errors in one folder of a repository, by `path:line`. */
export function errorsIn(language: string, root: string, folder: string, paths: string[], scratch: string) {
  const cwd = join(root, folder);
  const { command, error } = COMPILERS[language];
  const [program, ...args] = command(
    paths.map((path) => relative(cwd, join(root, path))),
    scratch,
  );
  const result = spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  const found = [...`${result.stdout}${result.stderr}`.matchAll(error)];
  if (result.status !== 0 && found.length === 0) throw new Error(`${program} failed: ${result.error ?? result.stderr}`);
  return Object.fromEntries(
    found
      .filter(([, , , message]) => !LEFTOVER.test(message))
      .map(([, path, line, message]) => [`${relative(root, resolve(cwd, path))}:${line}`, message]),
  );
}
