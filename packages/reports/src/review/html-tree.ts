import { type CodeSite, isProven, type Review, subjectOf } from "@codereach/analysis/review/result";
import { append, folderOf, groupBy, type SymbolRow } from "@codereach/model";
import type { ReportNode } from "@codereach/operations";
import type { LinkTo } from "./permalinks.js";
import { clip, kindsOf, labelOf, nameOfChange, ownChanges, pathOfReached, placeOf } from "./wording.js";

/** More children than this are gathered by folder, and then by file. The changes that carry the risk never are. */
const MAX_CHILDREN = 12;

/** Each dependent hangs below the symbol through which it is reached, so the graph is a forest. */
export function impactTree(review: Review, linkTo: LinkTo): { roots: ReportNode[]; idOf: Map<string, number> } {
  let count = 0;
  const symbolOf = new Map<ReportNode, SymbolRow>();
  const nodes = new Map<string, ReportNode>();
  const make = (label: string, kind: ReportNode["kind"], more: Partial<ReportNode>): ReportNode => ({
    id: count++,
    label: clip(label),
    kind,
    indirect: false,
    notes: [],
    sites: [],
    children: [],
    ...more,
  });
  const add = (symbol: SymbolRow, node: ReportNode): ReportNode => {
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
  const brokenAs = (id: string, notes: string[]): Partial<ReportNode> | undefined => {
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
  const below = new Map<ReportNode, ReportNode[]>();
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
  const levels: ((node: ReportNode) => string)[] = [
    (node) => {
      const symbol = symbolOf.get(node);
      const folder = symbol && placeOf(review.repo, { repo: symbol.repo, path: `${folderOf(symbol.path) || "."}/` });
      return node.kind === "test" ? "Tests" : (folder ?? "");
    },
    (node) => symbolOf.get(node)?.path ?? "",
  ];
  const group = (label: string, members: ReportNode[], children: ReportNode[]): ReportNode => {
    const broken = members.filter(({ kind }) => kind === "broken").length;
    const notes = [`${members.length} symbols${broken > 0 ? `, ${broken} broken` : ""}.`];
    return make(`${label} (${members.length}${broken > 0 ? `, ${broken} broken` : ""})`, "group", { notes, children });
  };
  const risky = new Set(review.riskySymbols);
  const gather = (members: ReportNode[], level = 0): ReportNode[] => {
    const keyOf = levels[level];
    if (members.length <= MAX_CHILDREN || !keyOf) return members;
    const kept = members.filter((node) => risky.has(symbolOf.get(node)?.id ?? ""));
    const others = members.filter((node) => !risky.has(symbolOf.get(node)?.id ?? ""));
    if (kept.length > 0) return [...kept, ...gather(others, level)];
    const groups = [...groupBy(members, keyOf)];
    if (groups.length === 1) return gather(members, level + 1);
    return groups.flatMap(([label, some]) => (some.length === 1 ? some : group(label, some, gather(some, level + 1))));
  };
  const sorted = (some: ReportNode[]): ReportNode[] =>
    some.sort(
      (a, b) =>
        ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || (below.get(b)?.length ?? 0) - (below.get(a)?.length ?? 0),
    );
  for (const [parent, children] of below) parent.children = gather(sorted(children));
  return { roots: gather(sorted(roots)), idOf: new Map([...nodes].map(([id, node]) => [id, node.id])) };
}
