import { ecosystemOf, profileOf } from "@codereach/languages";
import { fileId, type Graph, packageAt, pathBelow, pathIn, type SymbolRow, unique } from "@codereach/model";
import { isRoute } from "../graph/keys/routes.js";
import { suppliesOf } from "../graph/packages/providers.js";
import { acceptsOldCalls } from "./broken/argument-fit.js";
import type { Evidence } from "./broken/finding.js";
import { withdrawnExports } from "./changes/re-exports.js";
import { membersOf, supertypesOf } from "./inheritance.js";
import type { SymbolChange } from "./result.js";
import { foldersAbove } from "./tests/runners.js";

/** What code outside the repository could use, and no longer can in the same way. */
export interface WithdrawnApi {
  changes: SymbolChange[];
  /** Each as its name and the file that passed it on. */
  reExports: string[];
}

export async function withdrawnApi(evidence: Evidence): Promise<WithdrawnApi> {
  const { comparison, base } = evidence;
  const withdrawn: { change: SymbolChange; path: string }[] = [];
  for (const change of evidence.changes.all) {
    const { isPublic, implied, kinds, before, after } = change;
    if (!isPublic || implied || !before || isRoute(before)) continue;
    const isKept = after
      ? after.exported && !kinds.includes("RENAMED") && acceptsOldCalls(before.overloads, after.overloads)
      : await isStillInherited(evidence, before);
    if (!isKept) withdrawn.push({ change, path: before.path });
  }
  const reExports = withdrawnExports(comparison);
  const paths = [...withdrawn, ...reExports].map(({ path }) => path);
  const published = await publishedPaths(base.graph, comparison.repo, paths);
  return {
    changes: withdrawn.flatMap(({ change, path }) => (published.has(path) ? change : [])),
    reExports: reExports.flatMap(({ name, path }) => (published.has(path) ? `${name} in ${path}` : [])),
  };
}

/** Whether a base class supplies a member that its class no longer declares. */
async function isStillInherited({ comparison, head }: Evidence, member: SymbolRow): Promise<boolean> {
  const [owner] = await head.load([comparison.headIdOf(member.parent ?? "") ?? []].flat());
  if (owner?.kind !== "CLASS") return false;
  const { types, isOpen } = await supertypesOf(head, owner);
  const classes = types.filter(({ kind }) => kind === "CLASS");
  const inherited = (await membersOf(head, classes)).filter(({ name, exported }) => name === member.name && exported);
  if (inherited.some(({ overloads }) => acceptsOldCalls(member.overloads, overloads))) return true;
  const overridden = comparison.base.edges.filter(({ kind, from }) => kind === "OVERRIDES" && from === member.id);
  return isOpen && overridden.some(({ resolution }) => resolution !== "resolved");
}

/** Of some files, those whose exports others may use: their package is published, or another repository needs it. */
async function publishedPaths(graph: Graph, repo: string, paths: readonly string[]): Promise<Set<string>> {
  const needed = suppliesOf(graph).flatMap(({ providers }) => providers.filter((it) => it.repo === repo));
  const read = async (path: string): Promise<string> =>
    (await graph.texts([{ repo, path }])).get(fileId(repo, path))?.text ?? "";
  const readAll = async (paths: string[]): Promise<string> => (await Promise.all(paths.map(read))).join("\n");
  const published = new Set<string>();
  for (const path of unique(paths)) {
    const profile = profileOf(path);
    const provided = packageAt(graph.pin(repo).snapshot.provides, path, profile?.ecosystem?.id);
    if (!provided || provided.aside) continue;
    const names = profile?.files?.manifests ?? [];
    const [own = "", ...enclosing] = await Promise.all(
      unique([provided.root, ...foldersAbove(provided.root)]).map((folder) =>
        readAll(names.map((it) => pathIn(folder, it))),
      ),
    );
    const file = { path: pathBelow(provided.root, path) ?? path, text: await read(path) };
    const isKeptIn = ecosystemOf(provided.ecosystem)?.isUnpublished?.(own, file, enclosing.join("\n"));
    if (!isKeptIn || needed.some((it) => it.provided.root === provided.root)) published.add(path);
  }
  return published;
}
