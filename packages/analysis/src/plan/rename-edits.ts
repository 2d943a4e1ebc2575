import { areRelatives } from "@codereach/languages";
import {
  type FileRef,
  fileId,
  fileOfEdge,
  groupBy,
  type Lines,
  occurrencesOf,
  type Position,
  receiverOf,
  type SymbolId,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { isType } from "../graph/structure/containment.js";
import { membersOf } from "../review/inheritance.js";
import { bindingOf, editRulesOf, syntaxOf } from "../review/language-rules.js";
import { placeKey, type Rows } from "../review/rows.js";
import { type Use, usesOf } from "../review/uses.js";
import { familyOf } from "./family.js";

/** Replaces `length` characters at a place. */
export interface Edit {
  at: FileRef & Position;
  length: number;
  text: string;
  note: string;
}

export const keyOf = (at: FileRef & Position): string => `${at.repo}:${placeKey(at, at)}`;

export const placeOf = ({ edge, site }: Use): FileRef & Position => ({
  ...fileOfEdge(edge),
  line: site.line,
  column: site.column,
});

const namesOf = (symbol: SymbolRow): (FileRef & Position)[] =>
  [{ line: symbol.nameLine, column: symbol.nameColumn }, ...symbol.otherNames].map((position) => ({
    repo: symbol.repo,
    path: symbol.path,
    ...position,
  }));

/** Everything that must take the new name together, with the uses that write the old one. */
async function gather(rows: Rows, target: SymbolRow): Promise<{ declarations: SymbolRow[]; uses: Use[] }> {
  const { name } = target;
  let declarations = [target];
  for (;;) {
    declarations = await familyOf(rows, declarations);
    const ids = new Set<SymbolId>(declarations.map(({ id }) => id));
    const constructors = (await membersOf(rows, declarations.filter(isType))).filter((it) => it.kind === "CONSTRUCTOR");
    const uses = usesOf(await rows.graph.incoming([...ids, ...constructors.map(({ id }) => id)])).filter(
      ({ edge, site }) =>
        site.name === name && site.form !== "implicit" && !["OVERRIDES", "IMPORTS"].includes(edge.kind),
    );
    const written = uses.filter(({ site }) => site.form !== "shorthand");
    const places = new Set([...declarations.flatMap(namesOf), ...written.map(placeOf)].map(keyOf));
    const files = [...declarations, ...uses.map(placeOf)];
    // One word can name several things: the members of a union, a record's field and accessor, an embedded type.
    const sharing = usesOf(
      await rows.graph.edgesIn(
        [...groupBy(files, (it) => fileId(it.repo, it.path)).values()].flatMap(([it]) => it ?? []),
      ),
    )
      .filter(
        (use) => use.edge.resolution === "resolved" && use.site.form !== "shorthand" && places.has(keyOf(placeOf(use))),
      )
      .map(({ edge }) => edge.to);
    const declaredThere = (await rows.loadFiles(files)).filter((it) => namesOf(it).some((at) => places.has(keyOf(at))));
    const joining = [...(await rows.load(unique(sharing))), ...declaredThere, ...constructors].filter(
      (it) => it.name === name && it.kind !== "FILE" && it.kind !== "TEST" && !ids.has(it.id) && ids.add(it.id),
    );
    if (joining.length === 0) return { declarations, uses };
    declarations = [...declarations, ...joining];
  }
}

export async function renameEdits(
  rows: Rows,
  target: SymbolRow,
  newName: string,
  rulesPath: string,
): Promise<{ declarations: SymbolRow[]; edits: Edit[] }> {
  const { name } = target;
  const { declarations, uses } = await gather(rows, target);
  const texts = await rows.graph.texts([...declarations, ...uses.map(placeOf)]);
  const linesOf = ({ repo, path }: FileRef): Lines | undefined => texts.get(fileId(repo, path));
  const edits = new Map<string, Edit>();
  const add = (at: FileRef & Position, text: string, note: string): void => {
    const isThere = linesOf(at)
      ?.line(at.line)
      .startsWith(name, at.column - 1);
    if (isThere && !edits.has(keyOf(at))) edits.set(keyOf(at), { at, length: name.length, text, note });
  };
  const { keys, exportedNames, usesAsParameter } = editRulesOf(rulesPath);
  const pair = (key: string, value: string): string => keys?.pair(key, value) ?? newName;
  const member = isMember(rows, target.id);
  const keyMakers = uses.filter((use) => {
    const lines = linesOf(placeOf(use));
    return !member && lines && keys?.makesKey({ ...use, lines });
  });
  const namespaces = new Set(rows.ancestors(target).map((it) => it.name));
  for (const inFile of groupBy(uses, ({ edge }) => fileId(fileOfEdge(edge).repo, edge.path)).values()) {
    const file = inFile[0] && placeOf(inFile[0]);
    const lines = file && linesOf(file);
    if (!lines) continue;
    const isAliased = keepsLocalName(inFile, name, lines);
    const all = keyMakers.length > 0 ? await rows.graph.edgesIn([file]) : [];
    for (const use of inFile) {
      const { edge, site } = use;
      if (site.form === "string" && member) {
        add(placeOf(use), newName, edge.kind === "CALLS" ? "call" : "use");
        continue;
      }
      const hasReceiver = receiverOf(lines, site) !== "";
      if (
        !hasReceiver &&
        ((isAliased && site.form !== "import") || (keys && member && !keys.isWrittenAsKey({ ...use, lines })))
      )
        continue;
      if (hasReceiver && keyMakers.length > 0 && !keys?.readsModule({ ...use, lines }, all, namespaces)) continue;
      const isPair = site.form === "shorthand" && (member || keyMakers.includes(use));
      const text = !isPair ? newName : member ? pair(newName, name) : pair(name, newName);
      const isClause = site.form === "import" || site.form === "export";
      add(placeOf(use), text, (isClause && site.form) || (edge.kind === "CALLS" ? "call" : "use"));
      // A name that is imported as itself marks a re-export, so the alias follows it.
      const [gap, keyword] = /^\s+(\w+)\s+/.exec(lines.line(site.line).slice(site.column - 1 + name.length)) ?? [];
      const alias = isClause && keyword === bindingOf(edge.path).importAlias?.keyword && gap;
      const aliasAt = alias && { ...placeOf(use), column: site.column + name.length + alias.length };
      if (
        aliasAt &&
        occurrencesOf(name, syntaxOf(edge.path), lines).some(
          (it) => it.line === aliasAt.line && it.column === aliasAt.column,
        )
      ) {
        add(aliasAt, newName, "export");
      }
    }
  }
  for (const declaration of declarations) {
    const { repo, path } = declaration;
    const lines = linesOf(declaration);
    for (const at of namesOf(declaration)) add(at, newName, "declaration");
    if (!lines) continue;
    for (const at of (!member && exportedNames?.(name, lines)) || []) add({ repo, path, ...at }, newName, "export");
    if (declaration.kind !== "FIELD") continue;
    for (const { isShorthand, ...at } of usesAsParameter?.(declaration, rows.inFile(declaration), lines) ?? []) {
      edits.delete(keyOf({ repo, path, ...at }));
      const isKeyToo = uses.some(
        (use) => use.edge.to !== declaration.id && keyOf(placeOf(use)) === keyOf({ repo, path, ...at }),
      );
      add({ repo, path, ...at }, isShorthand && !isKeyToo ? pair(name, newName) : newName, "use");
    }
  }
  for (const edit of await respelled(rows, declarations, newName)) edits.set(keyOf(edit.at), edit);
  return { declarations, edits: [...edits.values()] };
}

/** The uses and overrides that write a declaration's name in another form. */
async function respelled(rows: Rows, declarations: readonly SymbolRow[], newName: string): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const symbol of declarations) {
    const [before = [], after = []] = [symbol.name, newName].map((it) =>
      editRulesOf(symbol.path).spellings?.(symbol, it),
    );
    if (before.length === 0 || symbol.name !== declarations[0]?.name) continue;
    const uses = usesOf(await rows.graph.incoming([symbol.id])).filter(
      ({ edge, site }) => site.form !== "implicit" && (site.form === "string" || areRelatives(edge.path, symbol.path)),
    );
    for (const use of uses) {
      const text = after[before.indexOf(use.site.name)];
      const note = use.edge.kind === "OVERRIDES" ? "declaration" : use.edge.kind === "CALLS" ? "call" : "use";
      if (text) edits.push({ at: placeOf(use), length: use.site.name.length, text, note });
    }
  }
  return edits;
}

export function isMember(rows: Rows, id: SymbolId): boolean {
  const symbol = rows.symbol(id);
  return symbol !== undefined && (symbol.kind === "FIELD" || symbol.kind === "METHOD");
}

/** In `import { other as name }`, the name is the file's own, and only happens to be that of the target. */
function keepsLocalName(uses: Use[], name: string, lines: Lines): boolean {
  const path = uses[0]?.edge.path ?? "";
  const { importAlias } = bindingOf(path);
  if (!importAlias) return false;
  const { keyword } = importAlias;
  const beforeAlias = new RegExp(`(?<![\\p{ID_Continue}$])([\\p{ID_Continue}$]+)\\s+${keyword}\\s+$`, "u");
  const loneItem = new RegExp(`^\\s*[\\w$]+ ${keyword} [\\w$]+,?\\s*$`);
  const isRenamed = (line: number, column: number): boolean =>
    uses.some(({ site }) => site.line === line && site.column === column);
  return occurrencesOf(name, syntaxOf(path), lines).some(({ line, column, within }) => {
    const original = beforeAlias.exec(lines.line(line).slice(0, column - 1));
    const isClause = importAlias.line.test(lines.line(line)) || loneItem.test(lines.line(line));
    return within === "code" && original !== null && original[1] !== name && isClause && !isRenamed(line, column);
  });
}
