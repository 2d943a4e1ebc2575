import { execFileSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { shortHashOf } from "@codereach/model";
import envPaths from "env-paths";
import type { Site } from "./score.js";

const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));

function run(command: string, args: string[], options: { input?: string; cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  try {
    return execFileSync(command, args, {
      encoding: "utf8",
      maxBuffer: 2 ** 30,
      stdio: ["pipe", "pipe", "inherit"],
      ...options,
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new Error(`This oracle needs ${command}, which is not on PATH.`);
  }
}

/** The regular files that git tracks, or all of them in a plain folder. */
export function filesOf(folder: string): string[] {
  const paths = existsSync(join(folder, ".git"))
    ? run("git", ["-C", folder, "ls-files", "-z"]).split("\0")
    : readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => !/(^|\/)node_modules\//.test(path));
  return paths.filter((path) => path && lstatSync(join(folder, path), { throwIfNoEntry: false })?.isFile()).sort();
}

/** Fills a folder outside the project once, and returns it. */
function installed(packages: string[], install: (staging: string) => void): string {
  const cache = join(envPaths("codereach", { suffix: "" }).cache, "oracle");
  const folder = join(cache, shortHashOf(packages.join()));
  if (!existsSync(folder)) {
    mkdirSync(cache, { recursive: true });
    const staging = mkdtempSync(join(cache, "staging-"));
    try {
      install(staging);
      // A rename is atomic, so another run never sees half an install.
      if (!existsSync(folder)) renameSync(staging, folder);
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  }
  return folder;
}

/** Returns the node_modules that holds these pinned packages. */
function npmPackages(...packages: string[]): string {
  const flags = ["--silent", "--ignore-scripts", "--no-audit", "--no-fund", "--omit=optional"];
  const folder = installed(packages, (staging) => run("npm", ["install", "--prefix", staging, ...flags, ...packages]));
  return join(folder, "node_modules");
}

/** Returns the folder that holds the jars of an artifact and of what it needs. */
function mavenArtifact(group: string, artifact: string, version: string): string {
  const folder = installed([group, artifact, version], (staging) => {
    const pom = `<project><modelVersion>4.0.0</modelVersion><groupId>oracle</groupId><artifactId>oracle</artifactId>
      <version>1</version><dependencies><dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId>
      <version>${version}</version></dependency></dependencies></project>`;
    writeFileSync(join(staging, "pom.xml"), pom);
    run("mvn", ["--quiet", "--batch-mode", "dependency:copy-dependencies", "-DoutputDirectory=jars"], { cwd: staging });
  });
  return join(folder, "jars");
}

const clang = (language: string) => (folder: string, input: string) => {
  const packages = ["python-clang=22.1.0", "clang-22=22.1.0", "python=3.12"];
  const create = ["create", "--quiet", "--yes", "--override-channels", "--channel", "conda-forge", ...packages];
  const home = installed(packages, (staging) => run("micromamba", [...create, "--prefix", join(staging, "env")]));
  const prefix = join(home, "env");
  return run(join(prefix, "bin/python"), ["-I", here("clang_oracle.py"), folder, prefix, language], { input });
};

export const KOTLIN = "2.2.21";
export const kotlinJars = (): string => mavenArtifact("org.jetbrains.kotlin", "kotlin-compiler", KOTLIN);

export const DOTNET_ENV = {
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_NOLOGO: "1",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  MSBUILDDISABLENUGETSDKRESOLVER: "1",
};

/** Builds the oracle for C#, and returns its command for a folder. */
export function roslyn(folder: string): string[] {
  const sdk = "10.0.100";
  const create = ["create", "--quiet", "--yes", "--override-channels", "--channel", "conda-forge", `dotnet=${sdk}`];
  const home = installed(["dotnet", sdk], (staging) =>
    run("micromamba", [...create, "--prefix", join(staging, "env")]),
  );
  const root = join(home, "env/lib/dotnet");
  // Built beside the compiler, whose libraries and runtime settings it then shares.
  const beside = (name: string) => join(root, "sdk", sdk, "Roslyn/bincore", name);
  const source = here("CSharpOracle.cs");
  const [dotnet, oracle] = [join(root, "dotnet"), beside(`oracle-${shortHashOf(readFileSync(source, "utf8"))}.dll`)];
  if (!existsSync(oracle)) {
    const pack = join(root, "packs/Microsoft.NETCore.App.Ref");
    const libraries = [
      ...filesOf(pack).flatMap((path) => (/\/ref\/.*\.dll$/.test(path) ? join(pack, path) : [])),
      ...["Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll"].map(beside),
    ];
    const flags = ["-nologo", "-nullable:enable", "-nowarn:1701", ...libraries.map((path) => `-r:${path}`)];
    run(dotnet, [beside("csc.dll"), ...flags, `-out:${oracle}`, source], { env: { ...process.env, ...DOTNET_ENV } });
  }
  return [dotnet, "exec", "--runtimeconfig", beside("csc.runtimeconfig.json"), oracle, folder, root];
}

/** Each takes a folder and its NUL-separated files, and prints one call site a line. None builds or runs the code. */
const ORACLES: Record<string, (folder: string, input: string) => string> = {
  ts(folder, input) {
    const modules = npmPackages("typescript@5.9.3", "@types/node@20.19.9", "undici-types@6.21.0");
    return run(process.execPath, ["--max-old-space-size=6144", here("ts-oracle.mjs"), folder, modules], { input });
  },
  python(folder, input) {
    const server = join(npmPackages("pyright@1.1.414"), "pyright/langserver.index.js");
    return run("python3", ["-I", here("python_oracle.py"), folder, server], { input });
  },
  java: (folder, input) => run("java", ["-Xss16m", here("JavaOracle.java"), folder], { input }),
  kotlin(folder, input) {
    const jars = kotlinJars();
    const oracle = [here("KotlinOracle.java"), folder, join(jars, `kotlin-stdlib-${KOTLIN}.jar`)];
    return run("java", ["-Xss16m", "-XX:TieredStopAtLevel=1", "-cp", join(jars, "*"), ...oracle], { input });
  },
  csharp(folder, input) {
    const [dotnet, ...args] = roslyn(folder);
    return run(dotnet, args, { input, env: { ...process.env, ...DOTNET_ENV } });
  },
  rust(folder, input) {
    const sysroot = run("rustc", ["--print", "sysroot"]).trim();
    if (!existsSync(join(sysroot, "bin/rust-analyzer")) || !existsSync(join(sysroot, "lib/rustlib/src"))) {
      throw new Error("This oracle needs two components of Rust: rustup component add rust-analyzer rust-src");
    }
    return run("python3", ["-I", here("rust_oracle.py"), folder, sysroot], { input });
  },
  c: clang("c"),
  cpp: clang("cpp"),
  go(folder, input) {
    const env = { ...process.env, GOPROXY: "off", GOTOOLCHAIN: "local", GOWORK: "off", GOFLAGS: "", CGO_ENABLED: "0" };
    const GOROOT = run("go", ["env", "GOROOT"], { env }).trim();
    return run("go", ["run", "go_oracle.go", "--", folder], { input, cwd: here("."), env: { ...env, GOROOT } });
  },
};

export const ORACLE_LANGUAGES = Object.keys(ORACLES);

export const parseRows = <T>(text: string): T[] =>
  text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));

export const inputOf = (folder: string): string =>
  filesOf(folder)
    .map((path) => `${path}\0`)
    .join("");

/** Asks a language's own checker where every call in a folder goes. */
export const truthOf = (language: string, folder: string): Site[] =>
  parseRows(ORACLES[language](folder, inputOf(folder)));
