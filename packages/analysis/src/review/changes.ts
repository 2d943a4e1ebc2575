import { compareSymbols, type EdgeRow, fileId, groupBy, type SymbolId, type SymbolRow } from "@codereach/model";
import { type Comparison, edgesByUser, type Side } from "./comparison.js";
import { type ChangeKind, type SymbolChange, subjectOf } from "./result.js";

export interface Changes {
  all: SymbolChange[];
  /** By the id in the base and in the head. A member that only followed its container has the container's change. */
  ofBefore(id: SymbolId): SymbolChange | undefined;
  ofAfter(id: SymbolId): SymbolChange | undefined;
}

export function findChanges(comparison: Comparison): Changes {
  const { base, head, matching, edited } = comparison;
  const retargeted = retargetedSymbols(comparison);
  const all: SymbolChange[] = [];
  const add = (kinds: ChangeKind[], before: SymbolRow | null, after: SymbolRow | null, implied = false): void => {
    const isPublic = isPublicApi(before, base) || isPublicApi(after, head);
    if (kinds.length > 0) all.push({ kinds, before, after, isPublic, implied });
  };
  const vanished = (symbol: SymbolRow, side: Side, counterparts: Map<SymbolId, SymbolRow>): boolean => {
    const parent = symbol.parent === null ? undefined : side.symbols.get(symbol.parent);
    return parent !== undefined && parent.kind !== "FILE" && !counterparts.has(parent.id);
  };
  for (const before of base.symbols.values()) {
    const after = matching.afterOf.get(before.id);
    if (!after) add(["REMOVED"], before, null, vanished(before, base, matching.afterOf));
    else if (edited.has(after.path)) add(kindsOf(before, after, comparison, retargeted), before, after);
  }
  for (const after of head.symbols.values()) {
    if (!matching.beforeOf.has(after.id)) add(["ADDED"], null, after, vanished(after, head, matching.beforeOf));
  }
  const touched = new Set(all.map((change) => subjectOf(change).path));
  for (const file of filesWithOtherImports(comparison)) {
    if (!touched.has(file.path)) add(["BODY"], matching.beforeOf.get(file.id) ?? null, file);
  }
  all.sort((a, b) => compareSymbols(subjectOf(a), subjectOf(b)));
  return { all, ofBefore: lookUp(all, "before", base), ofAfter: lookUp(all, "after", head) };
}

function lookUp(changes: SymbolChange[], key: "before" | "after", side: Side): Changes["ofBefore"] {
  const byId = new Map(changes.map((change) => [change[key]?.id, change]));
  return (id) => {
    for (let at: SymbolId | null | undefined = id; at; at = side.symbols.get(at)?.parent) {
      const change = byId.get(at);
      if (change && (at === id || change.kinds.includes("MOVED") || change.kinds.includes("RENAMED"))) return change;
    }
    return undefined;
  };
}

function kindsOf(
  before: SymbolRow,
  after: SymbolRow,
  { repo, headIdOf }: Comparison,
  retargeted: Set<SymbolId>,
): ChangeKind[] {
  const kinds: ChangeKind[] = [];
  const isFile = after.kind === "FILE";
  // A Go method keeps its owner when it goes to another file of the package.
  const leftItsFile =
    before.parent === after.parent && headIdOf(fileId(repo, before.path)) !== fileId(repo, after.path);
  const followsOwner = before.parent !== null && headIdOf(before.parent) === after.parent && !leftItsFile;
  if (!isFile && after.kind !== "CONSTRUCTOR" && before.name !== after.name) kinds.push("RENAMED");
  if (isFile ? before.path !== after.path : !followsOwner) kinds.push("MOVED");
  const sameHead = before.signatureHash === after.signatureHash && before.kind === after.kind;
  if (!sameHead || before.exported !== after.exported) kinds.push("SIGNATURE");
  if (before.bodyHash !== after.bodyHash || retargeted.has(after.id)) kinds.push("BODY");
  return kinds;
}

const isImport = (edge: EdgeRow): boolean =>
  edge.kind === "IMPORTS" || edge.sites.every((site) => site.form === "import");

/** Symbols whose text is the same but whose names now mean something else, because an import changed. */
function retargetedSymbols({ base, head, matching, edited, headIdOf }: Comparison): Set<SymbolId> {
  const [baseEdges, headEdges] = [edgesByUser(base), edgesByUser(head)];
  const targetsByName = (edges: EdgeRow[] = []) =>
    groupBy(
      edges
        .filter((edge) => edge.resolution !== "unresolved" && ["CALLS", "REFERENCES"].includes(edge.kind))
        .filter((edge) => !isImport(edge))
        .flatMap((edge) => edge.sites.map((site) => ({ name: site.name, to: edge.to }))),
      (use) => use.name,
    );
  const importsChanged = new Set(filesWithOtherImports({ base, head, matching, edited, headIdOf }).map((f) => f.path));
  const found = new Set<SymbolId>();
  for (const [id, after] of matching.afterOf) {
    if (!importsChanged.has(after.path)) continue;
    const now = targetsByName(headEdges.get(after.id));
    for (const [name, uses] of targetsByName(baseEdges.get(id))) {
      const targets = now.get(name)?.map((use) => use.to);
      if (targets && !uses.some((use) => targets.includes(headIdOf(use.to) ?? ""))) found.add(after.id);
    }
  }
  return found;
}

function filesWithOtherImports(comparison: Omit<Comparison, "repo" | "baseIdOf" | "lineMap">): SymbolRow[] {
  const { base, head, matching, edited, headIdOf } = comparison;
  const importsOf = (side: Side) => groupBy(side.edges.filter(isImport), (edge) => edge.from);
  const [baseImports, headImports] = [importsOf(base), importsOf(head)];
  const listed = (targets: string[] = []): string => [...new Set(targets)].sort().join("\n");
  return [...matching.afterOf]
    .filter(([, file]) => file.kind === "FILE" && edited.has(file.path))
    .filter(
      ([id, file]) =>
        listed(baseImports.get(id)?.map((edge) => headIdOf(edge.to) ?? edge.to)) !==
        listed(headImports.get(file.id)?.map((edge) => edge.to)),
    )
    .map(([, file]) => file);
}

function isPublicApi(symbol: SymbolRow | null, side: Side): boolean {
  if (!symbol || symbol.kind === "FILE" || side.files.get(symbol.path)?.role !== "PRODUCTION") return false;
  if (/(^|\/)internal\/.*\.go$/.test(symbol.path)) return false;
  const parent = symbol.parent === null ? undefined : side.symbols.get(symbol.parent);
  const isVisible = symbol.exported && !symbol.modifiers.includes("private");
  return isVisible && (!parent || parent.kind === "FILE" || isPublicApi(parent, side));
}
