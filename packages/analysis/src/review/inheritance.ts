import type { EdgeKind, SymbolId, SymbolRow } from "@codereach/model";
import { isType } from "../graph/structure/containment.js";
import { sharesFolder } from "../graph/structure/namespaces.js";
import { bindingOf } from "./language-rules.js";
import type { Rows } from "./rows.js";

export const INHERITS: EdgeKind[] = ["EXTENDS", "IMPLEMENTS"];

/** A supertype from outside that adds no members, or whose members the linker knows. */
const isKnownBase = (key: string, path: string): boolean =>
  isCompleteBuiltin(key, path) || bindingOf(path).emptySupertypes?.test(key) === true;

export const isCompleteBuiltin = (key: string, path: string): boolean =>
  key.startsWith("builtin:") && bindingOf(path).builtinsAreComplete === true;

/** Every type below these, nearest first. */
export async function subtypesOf(rows: Rows, ids: readonly SymbolId[], kinds = INHERITS): Promise<SymbolRow[]> {
  const seen = new Set(ids);
  for (let frontier = [...ids]; frontier.length > 0; ) {
    const edges = await rows.graph.incoming(frontier, { kinds });
    frontier = edges.map((edge) => edge.from).filter((id) => !seen.has(id) && seen.add(id));
  }
  return rows.load([...seen].slice(new Set(ids).size));
}

/** Every type above one; `isOpen` when it also extends something that is not indexed. */
export async function supertypesOf(rows: Rows, type: SymbolRow): Promise<{ types: SymbolRow[]; isOpen: boolean }> {
  const seen = new Set([type.id]);
  let isOpen = false;
  for (let frontier = [type.id]; frontier.length > 0; ) {
    const edges = await rows.graph.outgoing(frontier, { kinds: INHERITS });
    isOpen ||= edges.some(
      ({ kind, resolution, to }) => kind === "EXTENDS" && resolution !== "resolved" && !isKnownBase(to, type.path),
    );
    const above = edges.filter((edge) => edge.resolution === "resolved");
    frontier = above.map((edge) => edge.to).filter((id) => !seen.has(id) && seen.add(id));
  }
  return { types: await rows.load([...seen].slice(1)), isOpen };
}

/** Whether a type may get a member of this name from a supertype outside the index. */
export async function mayInheritFromOutside(rows: Rows, type: SymbolRow, name: string): Promise<boolean> {
  const { interfacesGiveMembers, standardMembers } = bindingOf(type.path);
  const { types } = await supertypesOf(rows, type);
  const edges = await rows.graph.outgoing(
    [type, ...types].map(({ id }) => id),
    { kinds: interfacesGiveMembers ? INHERITS : ["EXTENDS"] },
  );
  const outside = edges.filter(({ resolution, to }) => resolution !== "resolved" && !isKnownBase(to, type.path));
  const has = outside.length > 0 ? await standardMembers?.() : undefined;
  return outside.some(({ to }) => has?.(to, name) !== false);
}

/** The members that types declare themselves. A method may be in any file of its type's module. */
export async function membersOf(rows: Rows, types: readonly SymbolRow[]): Promise<SymbolRow[]> {
  const members: SymbolRow[] = [];
  for (const type of types) {
    const symbols = await rows.loadFiles(await rows.namespaceOf(type));
    const mayStandApart = sharesFolder(type.path);
    members.push(
      ...symbols.filter(
        (it) => it.parent === type.id || (mayStandApart && it.qualifiedName === `${type.name}.${it.name}`),
      ),
    );
  }
  return members;
}

/** The type that a member belongs to. */
export async function ownerOf(rows: Rows, member: SymbolRow): Promise<SymbolRow | undefined> {
  const [parent] = await rows.load(member.parent === null ? [] : [member.parent]);
  if (parent && isType(parent)) return parent;
  if (member.kind !== "METHOD" || !sharesFolder(member.path)) return undefined;
  const symbols = await rows.loadFiles(await rows.namespaceOf(member));
  return symbols.find((it) => isType(it) && member.qualifiedName === `${it.name}.${member.name}`);
}
