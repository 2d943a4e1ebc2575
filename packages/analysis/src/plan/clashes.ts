import {
  enclosingSymbol,
  type FileRef,
  fileId,
  groupBy,
  occurrencesOf,
  type Position,
  receiverOf,
  type SymbolRow,
} from "@codereach/model";
import { describeKey } from "../graph/uses/external-keys.js";
import { membersOf, ownerOf, subtypesOf, supertypesOf } from "../review/inheritance.js";
import { bindingOf, editRulesOf, homeOf, syntaxOf } from "../review/language-rules.js";
import { nameOf, type Rows } from "../review/rows.js";
import { pathAfterRename } from "./names.js";
import { type Edit, isMember, keyOf } from "./rename-edits.js";

export interface Remark {
  at: FileRef & Position;
  note: string;
}

/** Where the new name is taken, or the old one is needed. */
export async function findClashes(
  rows: Rows,
  declarations: SymbolRow[],
  edits: Edit[],
  newName: string,
): Promise<Remark[]> {
  const remarks = [
    ...(await takenInScope(rows, declarations, newName)),
    ...(await takenFiles(rows, declarations, newName)),
    ...(await takenNearUses(rows, declarations, edits, newName)),
    ...(await fixedFromOutside(rows, declarations)),
    ...hiddenBySpelling(declarations, edits, newName),
  ];
  return [...groupBy(remarks, ({ at }) => keyOf(at)).values()].flatMap(([first]) => first ?? []);
}

async function takenInScope(rows: Rows, declarations: SymbolRow[], newName: string): Promise<Remark[]> {
  const remarks: Remark[] = [];
  for (const declaration of declarations.filter(({ kind }) => kind !== "CONSTRUCTOR")) {
    const owner = await ownerOf(rows, declaration);
    const { namesByKind } = bindingOf(declaration.path);
    const neighbours = owner
      ? await membersOf(rows, [
          owner,
          ...(await supertypesOf(rows, owner)).types,
          ...(await subtypesOf(rows, [owner.id])),
        ])
      : await siblingsOf(rows, declaration);
    const collides = (it: SymbolRow): boolean =>
      !namesByKind ||
      (it.kind === declaration.kind && it.overloads[0]?.length === declaration.overloads[0]?.length) ||
      !owner;
    for (const taken of neighbours.filter((it) => it.name === newName && collides(it))) {
      remarks.push({ at: nameOf(taken), note: `${taken.qualifiedName} is declared here already.` });
    }
  }
  return remarks;
}

/** A symbol may take its file with it, and `git apply` refuses to overwrite another. */
async function takenFiles(rows: Rows, declarations: SymbolRow[], newName: string): Promise<Remark[]> {
  const taken = await rows.graph.files(
    declarations.flatMap((symbol) => {
      const path = pathAfterRename(symbol, newName);
      return path === undefined ? [] : { repo: symbol.repo, path };
    }),
  );
  return [...taken.values()].map(({ repo, path }) => ({
    at: { repo, path, line: 1, column: 1 },
    note: `${path} exists already.`,
  }));
}

async function siblingsOf(rows: Rows, symbol: SymbolRow): Promise<SymbolRow[]> {
  const isTopLevel = (it: SymbolRow): boolean => it.parent === fileId(it.repo, it.path);
  const files = await rows.neighboursOf(symbol);
  return (await rows.loadFiles(files)).filter((it) =>
    isTopLevel(symbol) ? isTopLevel(it) : it.parent === symbol.parent,
  );
}

/** The new name already stands alone where a renamed use would: as a local, an import or a built-in. */
async function takenNearUses(rows: Rows, declarations: SymbolRow[], edits: Edit[], newName: string): Promise<Remark[]> {
  const [target] = declarations;
  if (!target) return [];
  const { implicitReceiver, namesByKind } = bindingOf(target.path);
  if (isMember(rows, target.id) && !(implicitReceiver && target.kind === "FIELD")) return [];
  const texts = await rows.graph.texts(edits.map(({ at }) => at));
  const remarks: Remark[] = [];
  for (const [id, inFile] of groupBy(edits, ({ at }) => fileId(at.repo, at.path))) {
    const lines = texts.get(id);
    const standsAlone = (at: Position): boolean => receiverOf(lines, { ...at, name: "" }) === "";
    const bare = inFile.map(({ at }) => at).filter(standsAlone);
    const [file] = bare;
    if (!lines || !file) continue;
    const symbols = await rows.loadFiles([file]);
    const scopeAt = (line: number): SymbolRow | undefined => enclosingSymbol(symbols, line);
    const used = await rows.graph.edgesIn([file]);
    const isShared = ({ line, column }: Position): boolean =>
      used.some((edge) =>
        edge.sites.some((site) => site.line === line && site.column === column && !site.form?.startsWith("s")),
      );
    const scopes = new Set(bare.map(({ line }) => scopeAt(line)?.id));
    const first = occurrencesOf(newName, syntaxOf(file.path), lines).find((it) => {
      if (it.within !== "code" || !standsAlone(it)) return false;
      const scope = scopeAt(it.line);
      const isMemberName =
        scope && isMember(rows, scope.id) && scope.nameLine === it.line && scope.nameColumn === it.column;
      const isKey =
        /(^|[{,])\s*$/.test(lines.line(it.line).slice(0, it.column - 1)) &&
        !isShared(it) &&
        editRulesOf(file.path).bareKeys &&
        /^:(?!=)/.test(lines.line(it.line).slice(it.column - 1 + newName.length)) &&
        scope?.nameLine !== it.line;
      return (
        !isMemberName && !isKey && (scopes.has(scope?.id) || (!namesByKind && isShared(it)) || scope?.kind === "FILE")
      );
    });
    if (first) remarks.push({ at: { ...file, ...first }, note: `${newName} already means something else here.` });
  }
  return remarks;
}

async function fixedFromOutside(rows: Rows, declarations: SymbolRow[]): Promise<Remark[]> {
  const ids = declarations.map(({ id }) => id);
  return (await rows.graph.outgoing(ids, { kinds: ["OVERRIDES"] })).flatMap((edge) => {
    const member = rows.symbol(edge.from);
    if (!member || edge.resolution === "resolved") return [];
    const outside = edge.resolution === "external" ? describeKey(edge.to) : edge.to;
    return { at: nameOf(member), note: `It overrides ${outside}, which is not indexed and keeps its name.` };
  });
}

/** Where its spelling decides, a name may no longer be usable from another package. */
function hiddenBySpelling([target]: SymbolRow[], edits: Edit[], newName: string): Remark[] {
  if (!target || bindingOf(target.path).exportsName?.(newName) !== false) return [];
  return edits
    .filter(({ at }) => at.repo !== target.repo || homeOf(at.path) !== homeOf(target.path))
    .map(({ at }) => ({ at, note: `${newName} would not be exported to this package.` }));
}
