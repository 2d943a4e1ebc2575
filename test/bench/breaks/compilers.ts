import { spawnSync } from "node:child_process";
import { delimiter, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { FileRow } from "@codereach/model";
import { DOTNET_ENV, inputOf, KOTLIN, kotlinJars, roslyn } from "../oracle/truth.js";

const binary = (name: string): string => fileURLToPath(new URL(`../../../node_modules/.bin/${name}`, import.meta.url));

interface Compiler {
  command(files: string[], scratch: string): string[];
  /** It is given the names of all files of the folder on its input. */
  readsNames?: boolean;
  /** Which files it compiles; by default those of production, since tests need installed packages. */
  compiles?(file: FileRow): boolean;
  /** Gives the path, the line and the message. */
  error: RegExp;
}

/** Headers are looked for in the folder, in the one above it, and in `include` there. CPPFLAGS adds options. */
const gcc = (...program: string[]): Compiler => ({
  command: (files) => [
    ...program,
    ..."-fsyntax-only -I. -I.. -I../include".split(" "),
    ...(process.env.CPPFLAGS?.split(" ") ?? []),
    ...files.filter((path) => !/\.h(pp)?$/.test(path)),
  ],
  compiles: ({ path, role }) => role === "PRODUCTION" && !/win32|windows/.test(path),
  error: /^([^\s:]+):(\d+):\d+: (?:fatal )?error: (.*)/gm,
});

const COMPILERS: Record<string, Compiler> = {
  c: gcc("gcc", "-Werror=implicit-function-declaration"),
  cpp: gcc("g++"),
  // The command csc stops at an error in a declaration, and the oracle goes on to the bodies.
  csharp: {
    command: () => [...roslyn("."), "errors"],
    readsNames: true,
    error: /^(.+?\.cs)\((\d+),\d+\): error (.*)/gm,
  },
  kotlin: {
    command(files, scratch) {
      const jars = kotlinJars();
      const common = files.filter((path) => path.includes("commonMain/"));
      return [
        ...["java", "-Xmx2g", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", join(jars, "*")],
        ..."org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -no-stdlib -no-reflect -nowarn".split(" "),
        ...["-cp", [`${jars}/kotlin-stdlib-${KOTLIN}.jar`, process.env.CLASSPATH ?? []].flat().join(delimiter)],
        ...(common.length > 0 ? ["-Xmulti-platform", `-Xcommon-sources=${common}`] : []),
        ...["-d", join(scratch, "classes"), ...files],
      ];
    },
    compiles: ({ path }) => /(^|\/)(main|commonMain|jvmMain)\//.test(path),
    error: /^(\S+\.kt):(\d+):\d+: error: (.*)/gm,
  },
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
    compiles: () => true,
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

export function isCompiled(language: string, file: FileRow): boolean {
  // A header has the language of C, whichever it is written in.
  const isIn = file.language === language || (language === "cpp" && file.language === "c");
  return isIn && (COMPILERS[language].compiles?.(file) ?? file.role === "PRODUCTION");
}

/** These follow from a removal, but are no use of what was changed. */
const LEFTOVER = /imported (as \w+ )?and not used|declared and not used|implicitly has an? /;

/** The compiler's errors in one folder of a repository, by `path:line`. */
export function errorsIn(language: string, root: string, folder: string, paths: string[], scratch: string) {
  const cwd = join(root, folder);
  const { command, readsNames, error } = COMPILERS[language];
  const [program, ...args] = command(
    paths.map((path) => relative(cwd, join(root, path))),
    scratch,
  );
  const [input, env] = [readsNames ? inputOf(cwd) : "", { ...process.env, ...DOTNET_ENV }];
  const result = spawnSync(program, args, { cwd, input, env, encoding: "utf8", maxBuffer: 2 ** 28 });
  const found = [...`${result.stdout}${result.stderr}`.matchAll(error)];
  if (result.status !== 0 && found.length === 0) throw new Error(`${program} failed: ${result.error ?? result.stderr}`);
  return Object.fromEntries(
    found
      .filter(([, , , message]) => !LEFTOVER.test(message))
      .map(([, path, line, message]) => [`${relative(root, resolve(cwd, path))}:${line}`, message]),
  );
}
