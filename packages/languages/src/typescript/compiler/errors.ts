import { setImmediate as nextTurn } from "node:timers/promises";
import { byKeys, type CheckError, type CheckedFile, groupBy, Lines } from "@codereach/model";
import { configOf } from "../project/layout.js";
import { type Environment, groupsOf } from "../project/projects.js";
import type { Source } from "../project/sources.js";
import type { Config } from "../project/tsconfig.js";
import type { Unit, Workspace } from "../project/workspace.js";
import { ts } from "./compiler.js";
import { CHECK_LIMIT_MS, withTimeLimit } from "./limits.js";
import { createProgram, type Program, sourcesFor } from "./program.js";

/** Errors about what is not installed, about options that differ from the project's, and about the checker's own limits. */
const IGNORED = new Set([
  2304, 2307, 2321, 2503, 2552, 2578, 2580, 2582, 2589, 2590, 2591, 2593, 2664, 2686, 2732, 2792, 2859, 2874, 2875,
  2882,
]);
const isAboutImplicitAny = (code: number): boolean => code >= 7000 && code < 8000;
/** What is inferred from a missing package's `any` comes out as one of these. */
const VAGUE_TYPE = /'(?:any|unknown|\{\})(?:\[\])?'/;

const STRICT_FLAGS =
  `strictNullChecks strictFunctionTypes strictBindCallApply strictPropertyInitialization noImplicitAny
  noImplicitThis useUnknownInCatchVariables strictBuiltinIteratorReturn`.split(/\s+/);
const OTHER_FLAGS = ["noUncheckedIndexedAccess", "exactOptionalPropertyTypes", "noImplicitOverride"];

/** Where `strict` is not stated, it depends on the compiler's release or on a package, so an error must hold either way. */
function settingsOf(config: Config | undefined): ts.CompilerOptions[] {
  const options = config?.options ?? {};
  return (typeof options.strict === "boolean" ? [options.strict] : [true, false]).map((strict) =>
    Object.fromEntries([
      ...STRICT_FLAGS.map((flag) => [flag, (options[flag] ?? strict) === true]),
      ...OTHER_FLAGS.map((flag) => [flag, options[flag] === true]),
    ]),
  );
}

/** No further file is begun after this much processor time, which unlike the clock does not depend on the load. */
const MAX_CHECK_SECONDS = 10;

interface Job {
  workspace: Workspace;
  spans: Map<string, CheckedFile["spans"]>;
  isSpent(): boolean;
}

export async function errorsIn(
  workspace: Workspace,
  files: readonly CheckedFile[],
): Promise<Map<string, CheckError[]>> {
  const found = new Map<string, CheckError[]>();
  const paths = files.map(({ path }) => path);
  const start = process.cpuUsage();
  const job: Job = {
    workspace,
    spans: new Map(files.map(({ path, spans }) => [path, spans])),
    isSpent: () => process.cpuUsage(start).user > MAX_CHECK_SECONDS * 1e6,
  };
  for await (const { environment, units } of groupsOf(workspace)) {
    const wanted = units.filter(({ path }) => paths.includes(path)).sort(byKeys(({ path }) => paths.indexOf(path)));
    for (const [config, own] of groupBy(wanted, ({ path }) => configOf(workspace.own.layout, path))) {
      const [first, second] = settingsOf(config);
      const errors = await check(job, environment, own, first);
      const failing = second ? own.filter(({ path }) => errors.get(path)?.length) : [];
      const again =
        failing.length > 0 ? await check({ ...job, isSpent: () => false }, environment, failing, second) : undefined;
      for (const [path, listed] of errors) {
        const holds = ({ line }: CheckError): boolean =>
          !again || again.get(path)?.some((it) => it.line === line) === true;
        found.set(
          path,
          listed.map((error) => (holds(error) ? error : { ...error, isDoubtful: true })),
        );
      }
    }
  }
  return found;
}

async function check(
  { workspace, spans, isSpent }: Job,
  environment: Environment,
  units: Unit[],
  options: ts.CompilerOptions | undefined,
): Promise<Map<string, CheckError[]>> {
  const sources = await sourcesFor(workspace, environment, units);
  const found = new Map<string, CheckError[]>();
  let program: Program | undefined;
  for (const unit of units) {
    const source = sources.get(unit) as Source;
    if (source.problem || isSpent()) continue;
    const current =
      program ??
      createProgram(workspace, { ...environment, options: { ...environment.options, ...options } }, sources, "errors");
    try {
      found.set(
        unit.path,
        withTimeLimit(CHECK_LIMIT_MS, () => errorsOf(current, source, spans.get(unit.path) ?? null)),
      );
      program = current;
    } catch {
      // The file counts as not checked, and a checker that threw is left in the middle of a resolution.
      program = undefined;
    }
    await nextTurn();
  }
  return found;
}

/** The smallest statements and members of classes that hold the lines of the spans. */
function partsIn(node: ts.Node, lines: Lines, spans: [number, number][], file: ts.SourceFile): ts.Node[] {
  const [first, last] = [lines.positionAt(node.getStart(file)).line, lines.positionAt(node.end).line];
  const near = spans.filter(([from, to]) => from <= last && first <= to);
  if (near.length === 0) return [];
  const isPart = ts.isStatement(node) || (ts.isClassElement(node) && ts.isClassLike(node.parent));
  if (isPart && near.some(([from]) => from <= first)) return [node];
  const parts: ts.Node[] = [];
  node.forEachChild((child) => void parts.push(...partsIn(child, lines, near, file)));
  return isPart && parts.length === 0 ? [node] : parts;
}

function errorsOf(program: Program, { path, file, text }: Source, spans: CheckedFile["spans"]): CheckError[] {
  const lines = new Lines(text);
  const parts = spans ? partsIn(file, lines, spans, file) : undefined;
  return program.errorsIn(file, parts).flatMap(({ code, start = 0, messageText }) => {
    // Inference also reports what it meets elsewhere, which depends on the order of checking.
    if (parts && !parts.some(({ pos, end }) => pos <= start && start < end)) return [];
    if (IGNORED.has(code) || isAboutImplicitAny(code)) return [];
    const whole = ts.flattenDiagnosticMessageText(messageText, "\n");
    // A module is named by its place in the compiler's own folders.
    const message = (whole.split("\n", 1)[0] ?? "").replace(/"\/repos\/[^/]+\//g, '"').slice(0, 300);
    return { path, ...lines.positionAt(start), message, isDoubtful: VAGUE_TYPE.test(message) };
  });
}
