import { profileOf } from "@codereach/languages";
import {
  type Caveat,
  fileId,
  folderOf,
  groupBy,
  isTestCase,
  listSome,
  pathArgument,
  pathBelow,
  type SelectedFile,
  type SymbolRow,
  shellWord,
} from "@codereach/model";
import { supertypeIds } from "../../graph/impact/dispatch.js";
import { subtypesOf } from "../inheritance.js";
import type { AffectedTest, TestCommand } from "../result.js";
import type { Rows } from "../rows.js";
import { type Launch, launchOf } from "./runners.js";
import { titlesOf } from "./selection.js";
import { sharedSuiteOf } from "./steps.js";

const MAX_FILES_NAMED = 10;

/** Commands that run at least the given tests. A caller may know that they are all the tests of their folders. */
export async function testCommands(
  rows: Rows,
  tests: readonly AffectedTest[],
  inWholeFolder = false,
): Promise<{ commands: TestCommand[]; suiteCommands: TestCommand[]; caveats: Caveat[] }> {
  const commands: TestCommand[] = [];
  const suiteCommands: TestCommand[] = [];
  const caveats: Caveat[] = [];
  for (const [repo, inRepo] of groupBy(await withInherited(rows, tests), ({ file }) => file.repo)) {
    const folders = groupBy(await rows.listing(repo), ({ path }) => folderOf(path));
    const [texts] = await Promise.all([
      rows.graph.texts(inRepo.map(({ file }) => file)),
      rows.loadFiles(inRepo.map(({ file }) => file)),
    ]);
    const unknown: string[] = [];
    const files: (SelectedFile & { launch: Launch })[] = [];
    for (const [path, inFile] of groupBy(inRepo, ({ file }) => file.path)) {
      const launch = await launchOf(rows, { repo, path }, folders);
      const selected = new Set(inFile.map(({ titles }) => titles.at(-1)?.id));
      const isWhole =
        inFile.some(({ file }) => file.kind === "FILE") ||
        rows.inFile({ repo, path }).every((symbol) => !isTestCase(symbol) || selected.has(symbol.id));
      const lines = texts.get(fileId(repo, path));
      const tests = inFile.map(({ titles }) => titles);
      if (launch)
        files.push({
          launch,
          path: pathBelow(launch.home.directory, path) ?? path,
          lines,
          tests,
          isWhole,
          inWholeFolder,
        });
      else unknown.push(path);
    }
    for (const group of groupBy(files, ({ launch }) => JSON.stringify([launch.runner.id, launch.home])).values()) {
      const launch = group[0]?.launch;
      if (!launch) continue;
      commands.push(...launch.runner.select(group, launch.home).map((selection) => commandOf(repo, launch, selection)));
      suiteCommands.push(commandOf(repo, launch, launch.runner.selectAll?.(launch.home) ?? []));
    }
    const message = `No command is given for ${listSome(unknown, MAX_FILES_NAMED)} in ${repo}: no import or manifest names a supported test runner.`;
    if (unknown.length > 0) caveats.push({ code: "UNKNOWN_TEST_RUNNER", message });
  }
  return { commands, suiteCommands, caveats };
}

/** A test that a class declares runs again in every subclass of its class, and never in an abstract one. */
async function withInherited(rows: Rows, tests: readonly AffectedTest[]) {
  const runs: { file: SymbolRow; titles: SymbolRow[] }[] = [];
  for (const [parent, inParent] of groupBy(
    tests.filter(({ symbol }) => !sharedSuiteOf(rows, symbol)),
    ({ symbol }) => symbol.parent,
  )) {
    const owner = rows.symbol(parent);
    const classes = owner?.kind === "CLASS" ? [owner, ...(await subtypesOf(rows, [owner.id], ["EXTENDS"]))] : undefined;
    const mixins = classes && classes.length > 1 ? await mixinsAmong(rows, classes) : [];
    const runnable = classes?.filter((type) => !type.modifiers.includes("abstract") && !mixins.includes(type));
    for (const { symbol } of inParent) {
      if (!runnable) runs.push({ file: symbol, titles: titlesOf(rows, symbol) });
      for (const type of runnable ?? []) runs.push({ file: type, titles: [...titlesOf(rows, type), symbol] });
    }
  }
  return runs;
}

async function mixinsAmong(rows: Rows, classes: SymbolRow[]): Promise<SymbolRow[]> {
  const ids = classes.map(({ id }) => id);
  const supertypes = await supertypeIds(rows.graph, ids);
  const lineageOf = (id: string): string[] => [id, ...(supertypes.get(id) ?? [])];
  const edges = await rows.graph.outgoing(ids.flatMap(lineageOf), { kinds: ["EXTENDS"] });
  const bases = groupBy(edges, (edge) => edge.from);
  return classes.filter(({ id, name, path }) => {
    const above = lineageOf(id).flatMap((each) => bases.get(each) ?? []);
    const names = above.flatMap(({ sites }) => sites.map((site) => site.name));
    return profileOf(path)?.tests?.isMixin?.(name, names);
  });
}

function commandOf(repo: string, { runner, home: { directory, program } }: Launch, selection: string[]): TestCommand {
  const args = [...program, ...selection];
  const line = args.map(shellWord).join(" ");
  const command = directory ? `(cd ${shellWord(pathArgument(directory))} && ${line})` : line;
  return { repo, runner: runner.id, directory, args, command };
}
