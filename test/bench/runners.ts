import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { PROJECTS, type Project } from "./runners/projects.js";
import { COMMAND, git, installation, withScratchFolder } from "./support/command.js";
import { demand, printHead, printRow } from "./support/figures.js";

export const usage = "runners [NAME...] [--tools FOLDER]    the printed test commands, under the real runners";

/** Installs a project's runner into a folder of its own, and returns the folder that holds its programs. */
function installRunner({ npm, pip, conda }: Project, folder: string): string {
  if (npm && !existsSync(folder)) {
    execFileSync("npm", ["install", "--prefix", folder, "--no-audit", "--no-fund", "--loglevel=error", ...npm]);
  }
  if (pip && !existsSync(folder)) {
    execFileSync("python3", ["-m", "venv", folder]);
    execFileSync(join(folder, "bin/pip"), ["install", "--quiet", ...pip]);
  }
  if (conda && !existsSync(folder)) {
    const create = "create --quiet --yes --override-channels --channel conda-forge --prefix".split(" ");
    execFileSync("micromamba", [...create, folder, ...conda]);
  }
  return join(folder, npm ? "node_modules/.bin" : "bin");
}

async function check(project: Project, scratch: string, tools: string): Promise<void> {
  const cwd = join(scratch, project.name);
  const write = (edit: (text: string) => string) => {
    for (const [path, text] of Object.entries(project.files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), edit(text));
    }
  };
  write((text) => text);
  await git(cwd, "init", "-q");
  await git(cwd, "add", "-A");
  await git(cwd, "commit", "-qm", "Start");

  const env = installation(join(scratch, "home", project.name), {
    PATH: `${installRunner(project, tools)}${delimiter}${process.env.PATH}`,
    CMAKE_PREFIX_PATH: tools,
    DO_NOT_TRACK: "1",
    GRADLE_OPTS: `${process.env.GRADLE_OPTS ?? ""} -Dorg.gradle.daemon=false`,
    PYTHONDONTWRITEBYTECODE: "1",
  });
  const options = { cwd, env, encoding: "utf8", stdio: "pipe" } as const;
  write((text) => text.replace("n * 2", "n * 30"));
  const script = execFileSync(process.execPath, [COMMAND, "review", "--format", "commands"], options).trim();
  if (project.npm) symlinkSync(join(tools, "node_modules"), join(cwd, "node_modules"));
  if (project.prepare) execFileSync("sh", ["-ec", project.prepare], options);
  const broken = spawnSync("sh", ["-ec", script], options);
  write((text) => text);
  const mended = spawnSync("sh", ["-ec", script], options);

  const output = broken.stdout + broken.stderr;
  const fails = broken.status !== 0 && /doubles/i.test(output) && output.includes("wrong product");
  const passes = mended.status === 0;
  printRow(project.name, `\`${script.replaceAll("|", "\\|")}\``, fails ? "yes" : "no", passes ? "yes" : "no");
  demand(fails, `the test fails under ${project.name}, which printed:\n${output}`);
  demand(passes, `the test passes under ${project.name}, which printed:\n${mended.stdout}${mended.stderr}`);
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { tools: { type: "string" } }, allowPositionals: true });
  const names = PROJECTS.map(({ name }) => name);
  if (positionals.some((name) => !names.includes(name))) throw new Error(`The runners are ${names.join(", ")}.`);
  printHead("Runner", "Command", "Fails when broken", "Passes when mended");
  await withScratchFolder(async (scratch) => {
    for (const project of PROJECTS.filter(({ name }) => positionals.length === 0 || positionals.includes(name))) {
      if (project.program && spawnSync("which", [project.program]).status !== 0) {
        printRow(project.name, `${project.program} is not installed`, "", "");
      } else await check(project, scratch, resolve(values.tools ?? join(scratch, "tools"), project.name));
    }
  });
}
