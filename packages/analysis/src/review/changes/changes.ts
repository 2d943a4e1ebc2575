import { compareSymbols, type EdgeRow, fileId, groupBy, type SymbolId, type SymbolRow } from "@codereach/model";
import { usesOfDroppedImports } from "../broken/dropped-imports.js";
import { reviewRulesOf } from "../language-rules.js";
import { type ChangeKind, type SymbolChange, subjectOf } from "../result.js";
import { type Comparison, edgesByUser, type Side } from "./comparison.js";

export interface Changes {
  all: SymbolChange[];
  /** By the id in the base and in the head. A member that only followed its container has the container's change. */
  ofBefore(id: SymbolId): SymbolChange | undefined;
  ofAfter(id: SymbolId): SymbolChange | undefined;
}

export function findChanges(comparison: Comparison): Changes {
  const { base, head, matching, edited } = comparison;
  const retargeted = new Set([...retargetedSymbols(comparison), ...reorderedEnums(comparison)]);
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
    // A prefix in another file changes a route too.
    else if (edited.has(after.path) || after.kind === "ROUTE")
      add(kindsOf(before, after, comparison, retargeted), before, after);
  }
  for (const after of head.symbols.values()) {
    if (!matching.beforeOf.has(after.id)) add(["ADDED"], null, after, vanished(after, head, matching.beforeOf));
  }
  const touched = new Set(all.map((change) => subjectOf(change).path));
  const unimported = new Set(usesOfDroppedImports(comparison).map(({ edge }) => edge.path));
  const rewired = editedFiles(comparison).filter(
    ([was, file]) => unimported.has(file.path) || directivesOf(base, was) !== directivesOf(head, file),
  );
  for (const file of new Set([...filesWithOtherImports(comparison), ...rewired.map(([, file]) => file)])) {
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
  // A method that stands apart from its type keeps its owner when it goes to another file.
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

const editedFiles = ({ base, matching, edited }: Comparison): [before: SymbolRow, after: SymbolRow][] =>
  [...matching.afterOf].flatMap(([id, file]): [SymbolRow, SymbolRow][] => {
    const before = base.symbols.get(id);
    return before && file.kind === "FILE" && edited.has(file.path) ? [[before, file]] : [];
  });

/** Directives look like comments, and change what is compiled. */
function directivesOf({ texts }: Side, { path }: SymbolRow): string {
  const { directives } = reviewRulesOf(path);
  return (directives && texts.get(path)?.text.match(directives)?.join().replace(/\s+/g, "")) ?? "";
}

/** Enums whose members changed places, and so their numbers. */
function reorderedEnums({ base, matching }: Comparison): SymbolId[] {
  const members = [...base.symbols.values()].filter(
    ({ kind, parent }) => kind === "FIELD" && base.symbols.get(parent ?? "")?.kind === "ENUM",
  );
  return [...groupBy(members, ({ parent }) => parent ?? "")].flatMap(([id, before]) => {
    const after = before.flatMap((member) => matching.afterOf.get(member.id) ?? []);
    const isReordered = after.toSorted(compareSymbols).some((member, index) => member !== after[index]);
    return (isReordered && matching.afterOf.get(id)?.id) || [];
  });
}

/** A file's lines that belong to no declaration. Its imports are among them. */
function linesBetween({ texts }: Side, file: SymbolRow, declarations: SymbolRow[] = []): string {
  const lines = texts.get(file.path);
  const starts = [...declarations.map(({ docLine }) => docLine), (lines?.count ?? 0) + 1];
  return starts.map((start, at) => lines?.range((declarations[at - 1]?.endLine ?? 0) + 1, start - 1)).join("");
}

const isImport = (edge: EdgeRow): boolean =>
  edge.kind === "IMPORTS" || edge.sites.every((site) => site.form === "import");

/** Symbols whose text is the same but whose names now mean something else, because an import changed. */
function retargetedSymbols(comparison: Comparison): Set<SymbolId> {
  const { base, head, matching, headIdOf } = comparison;
  const [baseEdges, headEdges] = [edgesByUser(base), edgesByUser(head)];
  const targetsByName = (edges: EdgeRow[] = []) =>
    groupBy(
      edges
        .filter((edge) => edge.resolution !== "unresolved" && ["CALLS", "REFERENCES"].includes(edge.kind))
        .filter((edge) => !isImport(edge))
        .flatMap((edge) => edge.sites.map((site) => ({ name: site.name, to: edge.to }))),
      (use) => use.name,
    );
  const importsChanged = new Set(filesWithOtherImports(comparison).map(({ path }) => path));
  // An alias, or a name from outside the index, can change while the edges of the imports do not.
  const [baseChildren, headChildren] = [base, head].map((side) => groupBy(side.symbols.values(), (it) => it.parent));
  for (const [was, file] of editedFiles(comparison)) {
    const before = linesBetween(base, was, baseChildren?.get(was.id));
    if (before !== linesBetween(head, file, headChildren?.get(file.id))) importsChanged.add(file.path);
  }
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

function filesWithOtherImports(comparison: Comparison): SymbolRow[] {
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
  if (reviewRulesOf(symbol.path).isInternal?.(symbol.path)) return false;
  const parent = symbol.parent === null ? undefined : side.symbols.get(symbol.parent);
  const isVisible = symbol.exported && !symbol.modifiers.includes("private");
  return isVisible && (!parent || parent.kind === "FILE" || isPublicApi(parent, side));
}
