import { type CodeSite, isProven, type Review, subjectOf } from "@codereach/analysis/review/result";
import { append, folderOf, groupBy, type SymbolRow } from "@codereach/model";
import type { LinkTo } from "./permalinks.js";
import { clip, kindsOf, labelOf, nameOfChange, ownChanges, pathOfReached, placeOf } from "./wording.js";

/** One box of the page's graph. Its children use it, or in a group belong to it. */
export interface TreeNode {
  id: number;
  label: string;
  kind: "changed" | "broken" | "dependent" | "test" | "group";
  /** Reached through an interface, or only possibly. */
  indirect: boolean;
  notes: string[];
  sites: { place: string; url: string | null; code: string }[];
  children: TreeNode[];
}

/** More children than this are gathered by folder, and then by file. The changes that carry the risk never are. */
const MAX_CHILDREN = 12;

/** Each dependent hangs below the symbol through which it is reached, so the graph is a forest. */
export function impactTree(review: Review, linkTo: LinkTo): { roots: TreeNode[]; idOf: Map<string, number> } {
  let count = 0;
  const symbolOf = new Map<TreeNode, SymbolRow>();
  const nodes = new Map<string, TreeNode>();
  const make = (label: string, kind: TreeNode["kind"], more: Partial<TreeNode>): TreeNode => ({
    id: count++,
    label: clip(label),
    kind,
    indirect: false,
    notes: [],
    sites: [],
    children: [],
    ...more,
  });
  const add = (symbol: SymbolRow, node: TreeNode): TreeNode => {
    nodes.set(symbol.id, node);
    symbolOf.set(node, symbol);
    return node;
  };
  const shown = (site: CodeSite) => ({
    place: placeOf(review.repo, site, site.line),
    url: linkTo(site, site.line),
    code: clip(site.text, 400),
  });
  const breakages = groupBy(review.broken.filter(isProven), ({ user }) => user.id);
  const brokenAs = (id: string, notes: string[]): Partial<TreeNode> | undefined => {
    const found = breakages.get(id);
    return (
      found && {
        kind: "broken",
        notes: [...new Set(found.map((it) => it.reason)), ...notes],
        sites: found.map(({ site }) => shown(site)),
      }
    );
  };

  const used = new Set(review.reach.flatMap(({ path }) => path.at(-1)?.id ?? []));
  const changes = [...ownChanges(review), ...review.changes.filter((it) => it.implied && used.has(subjectOf(it).id))];
  const roots = changes.map((change) => {
    const subject = subjectOf(change);
    const url = linkTo(subject, subject.startLine, change.after ? "head" : "base");
    const sites = [{ place: placeOf(review.repo, subject, subject.startLine), url, code: subject.signature }];
    const notes = [`Change: ${kindsOf(change.kinds)}${change.isPublic ? ", in public API" : ""}.`];
    return add(subject, make(nameOfChange(change), "changed", { notes, sites, ...brokenAs(subject.id, notes) }));
  });
  // The requests that a renamed route breaks lead to it under its former name.
  for (const { before, after } of changes) {
    const node = after && nodes.get(after.id);
    if (node && before?.kind === "ROUTE" && !nodes.has(before.id)) nodes.set(before.id, node);
  }
  const below = new Map<TreeNode, TreeNode[]>();
  for (const it of [...review.reach].sort((a, b) => a.depth - b.depth)) {
    const parent = it.path.map(({ id }) => nodes.get(id)).find(Boolean);
    const notes = [pathOfReached(it), ...(it.owners.length > 0 ? [`Owners: ${it.owners.join(" ")}`] : [])];
    const details = {
      indirect: it.certainty !== "RESOLVED",
      notes,
      sites: [shown(it.site)],
      ...brokenAs(it.symbol.id, notes),
    };
    const node = add(it.symbol, make(labelOf(it.symbol), it.isTest ? "test" : "dependent", details));
    if (parent) append(below, parent, node);
    else roots.push(node);
  }

  const ORDER = ["broken", "changed", "dependent", "test"];
  const levels: ((node: TreeNode) => string)[] = [
    (node) => {
      const symbol = symbolOf.get(node);
      const folder = symbol && placeOf(review.repo, { repo: symbol.repo, path: `${folderOf(symbol.path) || "."}/` });
      return node.kind === "test" ? "Tests" : (folder ?? "");
    },
    (node) => symbolOf.get(node)?.path ?? "",
  ];
  const group = (label: string, members: TreeNode[], children: TreeNode[]): TreeNode => {
    const broken = members.filter(({ kind }) => kind === "broken").length;
    const notes = [`${members.length} symbols${broken > 0 ? `, ${broken} broken` : ""}.`];
    return make(`${label} (${members.length}${broken > 0 ? `, ${broken} broken` : ""})`, "group", { notes, children });
  };
  const risky = new Set(review.riskySymbols);
  const gather = (members: TreeNode[], level = 0): TreeNode[] => {
    const keyOf = levels[level];
    if (members.length <= MAX_CHILDREN || !keyOf) return members;
    const kept = members.filter((node) => risky.has(symbolOf.get(node)?.id ?? ""));
    const others = members.filter((node) => !risky.has(symbolOf.get(node)?.id ?? ""));
    if (kept.length > 0) return [...kept, ...gather(others, level)];
    const groups = [...groupBy(members, keyOf)];
    if (groups.length === 1) return gather(members, level + 1);
    return groups.flatMap(([label, some]) => (some.length === 1 ? some : group(label, some, gather(some, level + 1))));
  };
  const sorted = (some: TreeNode[]): TreeNode[] =>
    some.sort(
      (a, b) =>
        ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || (below.get(b)?.length ?? 0) - (below.get(a)?.length ?? 0),
    );
  for (const [parent, children] of below) parent.children = gather(sorted(children));
  return { roots: gather(sorted(roots)), idOf: new Map([...nodes].map(([id, node]) => [id, node.id])) };
}
