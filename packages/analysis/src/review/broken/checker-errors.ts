import {
  type CheckError,
  type CheckedFile,
  type EdgeRow,
  enclosingSymbol,
  fileId,
  type Graph,
  groupBy,
  type Pin,
  repoOfId,
  type SymbolId,
  type SymbolRow,
  type Views,
} from "@codereach/model";
import { supertypesOf } from "../inheritance.js";
import { reviewRulesOf } from "../language-rules.js";
import { type SymbolChange, subjectOf } from "../result.js";
import { usesOf } from "../uses.js";
import type { Evidence, Finding } from "./finding.js";

const MAX_CHECKED_FILES = 100;
/** How many declarations with inferred types a changed type is followed through. */
const INFERENCE_STEPS = 3;

/** A function that declares its result keeps its type, whatever its body does. */
const showsItsBody = ({ kind, contract }: SymbolRow): boolean =>
  !["TEST", "ROUTE", "CONSTRUCTOR"].includes(kind) && !(["FUNCTION", "METHOD"].includes(kind) && contract?.result);

function mayRetype({ comparison }: Evidence, change: SymbolChange): boolean {
  const subject = subjectOf(change);
  if (change.implied || !reviewRulesOf(subject.path).hasChecker?.(subject.path) || subject.kind === "TEST")
    return false;
  if (!change.before)
    return ["CLASS", "INTERFACE", "TYPE", "ENUM"].includes(
      comparison.head.symbols.get(subject.parent ?? "")?.kind ?? "",
    );
  return change.kinds.join() !== "BODY" || showsItsBody(subject);
}

/** For each symbol that may see a changed type, the nearest such change; nearest first. */
async function exposedTo(evidence: Evidence, retyped: SymbolChange[]): Promise<Map<SymbolId, SymbolChange>> {
  const { comparison, base, head } = evidence;
  const exposed = new Map<SymbolId, SymbolChange>();
  for (const change of retyped) {
    const subject = subjectOf(change);
    const isMember = subject.parent !== fileId(subject.repo, subject.path) && change.kinds.join() !== "BODY";
    const ids = [change.after?.id, isMember ? comparison.headIdOf(subject.parent ?? "") : undefined];
    for (const id of ids) if (id && !exposed.has(id)) exposed.set(id, change);
  }
  let frontier = [...exposed.keys()];
  const reach = (
    edges: EdgeRow[],
    causeOf: (id: SymbolId) => SymbolChange | undefined,
    idOf: (id: SymbolId) => SymbolId | undefined,
  ): SymbolId[] =>
    edges.flatMap(({ from, to }) => {
      const [id, cause] = [idOf(from), causeOf(to)];
      if (!id || !cause || exposed.has(id) || repoOfId(id) !== comparison.repo) return [];
      exposed.set(id, cause);
      return id;
    });
  const formerUses = await base.graph.incoming(retyped.flatMap(({ before }) => before?.id ?? []));
  let reached = reach(formerUses, evidence.changes.ofBefore, comparison.headIdOf);
  for (let step = 0; step < INFERENCE_STEPS; step++) {
    reached.push(
      ...reach(
        await head.graph.incoming(frontier),
        (id) => exposed.get(id),
        (id) => id,
      ),
    );
    frontier = (await head.load(reached)).filter((it) => it.kind !== "FILE" && showsItsBody(it)).map(({ id }) => id);
    reached = [];
  }
  return exposed;
}

/** Whether a change leans on a type from outside the index, which the checker cannot see. */
async function leansOnOutside({ comparison, head }: Evidence, change: SymbolChange): Promise<boolean> {
  const { path, parent } = subjectOf(change);
  const [holder] = await head.load([comparison.headIdOf(parent ?? "") ?? ""]);
  for (const type of [change.after, holder]) {
    if (type && type.kind !== "FILE" && (await supertypesOf(head, type)).isOpen) return true;
  }
  const ids = [change.after?.id, holder?.kind === "FILE" ? undefined : holder?.id];
  return usesOf(comparison.head.edges).some(
    ({ edge, site }) =>
      ids.includes(edge.from) &&
      (edge.resolution === "external"
        ? !edge.to.startsWith("builtin:")
        : edge.resolution === "unresolved" && (edge.kind === "IMPORTS" || site.form === "type")) &&
      comparison.lineMap(path, path).toBase(site.line) === undefined,
  );
}

/** A file whose top level only imports what changed needs no check but in the symbols that use it. */
async function partsToCheck(
  { head }: Evidence,
  symbols: SymbolRow[],
  exposed: Map<SymbolId, SymbolChange>,
): Promise<CheckedFile[]> {
  const files: CheckedFile[] = [];
  for (const [path, own] of groupBy(symbols, ({ path }) => path)) {
    if (!reviewRulesOf(path).hasChecker?.(path)) continue;
    const file = own.find(({ kind }) => kind === "FILE");
    const uses = usesOf(file ? await head.graph.outgoing([file.id]) : []).filter(({ edge }) => exposed.has(edge.to));
    const isWhole =
      file !== undefined &&
      (uses.length === 0 ||
        exposed.get(file.id)?.after?.id === file.id ||
        uses.some(({ edge, site }) => edge.kind !== "IMPORTS" && site.form !== "import"));
    const spans = [
      ...own.filter((it) => it !== file).map(({ startLine, endLine }): [number, number] => [startLine, endLine]),
      ...uses.map(({ site }): [number, number] => [site.line, site.line]),
    ];
    files.push({ path, spans: isWhole ? null : spans });
  }
  return files;
}

interface CheckerVerdict {
  findings: Finding[];
  checked: ReadonlySet<string>;
  /** The paths that may see a changed type, and that the checker did not finish. */
  unchecked: string[];
}

const NOT_ASKED: CheckerVerdict = { findings: [], checked: new Set(), unchecked: [] };

/** The errors that a language's own checker finds in the head and not in the base, near the uses of what changed. */
export async function checkerErrors(evidence: Evidence, check: Views["check"] | undefined): Promise<CheckerVerdict> {
  const { comparison, changes, base, head } = evidence;
  const { repo } = comparison;
  const retyped = changes.all.filter((change) => mayRetype(evidence, change));
  if (!check || retyped.length === 0) return NOT_ASKED;
  const exposed = await exposedTo(evidence, retyped);
  const symbols = await head.load([...exposed.keys()]);
  // A changed body that nothing uses can break no use.
  const isUsed = symbols.some(({ id }) => !retyped.some(({ after }) => after?.id === id));
  if (!isUsed && retyped.every((it) => it.kinds.join() === "BODY" && subjectOf(it).kind !== "FILE")) return NOT_ASKED;
  const files = await partsToCheck(evidence, symbols, exposed);
  const pinOf = (graph: Graph): Pin => ({
    repo,
    generation: graph.pin(repo).generation,
    overlay: graph.pin(repo).overlay,
  });
  const result = await check({
    base: pinOf(base.graph),
    head: pinOf(head.graph),
    files: files.slice(0, MAX_CHECKED_FILES),
  });
  const checked = new Set(result.checked);
  const hasSyntaxError = [...comparison.edited].some(
    (path) => comparison.head.files.get(path)?.problem?.code === "SYNTAX",
  );
  const isOld = ({ path, line, message }: CheckError): boolean => {
    const earlier = comparison.lineMap(path, path).toBase(line);
    return result.base.some(
      (it) => it.path === path && (earlier === undefined ? it.message === message : it.line === earlier),
    );
  };
  const findings: Finding[] = [];
  for (const error of result.head) {
    const { path, line, column, message } = error;
    if (!checked.has(path) || isOld(error)) continue;
    const inFile = await head.loadFiles([{ repo, path }]);
    const user = enclosingSymbol(inFile, line);
    if (!user) continue;
    const onLine = usesOf(await head.graph.outgoing([user.id])).filter(({ site }) => site.line === line);
    const near = [...onLine.map(({ edge }) => edge.to), user.id, ...head.ancestors(user).map(({ id }) => id)];
    const cause = [...near, ...inFile.map(({ id }) => id)].map((id) => exposed.get(id)).find(Boolean);
    if (!cause) continue;
    // A new line has never been seen to pass without the installed packages, which may add to any type.
    const isUntried = comparison.lineMap(path, path).toBase(line) === undefined;
    const isSure = !error.isDoubtful && !hasSyntaxError && !isUntried && !(await leansOnOutside(evidence, cause));
    findings.push({
      kind: "TYPE",
      at: { repo, path, line, column },
      userId: user.id,
      cause,
      reason: message,
      certainty: isSure ? "RESOLVED" : "POSSIBLE",
    });
  }
  return { findings, checked, unchecked: files.map(({ path }) => path).filter((path) => !checked.has(path)) };
}
