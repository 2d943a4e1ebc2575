import {
  type Certainty,
  detailOf,
  type FileRow,
  fileOfKey,
  groupBy,
  HTTP,
  isBoundByContract,
  isUnknownKey,
  type KeyLink,
  type KeyRow,
  repoOfKey,
  type SymbolRow,
} from "@codereach/model";
import { changedProviders } from "../changes/changed-keys.js";
import type { SymbolChange } from "../result.js";
import { expectedFailures } from "./expected-failures.js";
import type { Evidence, Finding } from "./finding.js";

/** A use's links on both sides of the change. */
interface Joined {
  before: KeyLink[];
  after: KeyLink[];
}

/** Whether the copy of a contract is the one that counts for a use: no service's own, or that of either end. */
function isBinding({ use, provider }: KeyLink, { before }: Joined): boolean {
  const { service } = detailOf(provider);
  const ends = [use, ...before.map((link) => link.provider).filter(({ role }) => role === "serve")];
  return service === undefined || ends.some((end) => detailOf(end).service === service);
}

/** How certainly the loss of a link breaks its use; null when it does not. */
function certaintyOf(lost: KeyLink, joined: Joined, headFile: FileRow | undefined): Certainty | null {
  const { use, provider } = lost;
  const isContract = provider.role === "declare";
  // Stale generated code stands in for nothing that people wrote.
  const left = joined.after
    .filter((link) => detailOf(provider).generated || !detailOf(link.provider).generated)
    // A base URL that held no prefix before the change holds none after it.
    .filter((link) => lost.assumesPrefix || !link.assumesPrefix);
  let others =
    isContract && !isBoundByContract(provider) ? left : left.filter((it) => it.provider.role === provider.role);
  if (isContract && isBoundByContract(provider) && headFile && isBinding(lost, joined)) {
    // Copies of a contract are one declaration, so those that the change left alone do not keep it alive.
    const copies = joined.before.map((link) => link.provider).filter((row) => row !== provider);
    others = others.filter(
      ({ provider: row }) => !copies.some((copy) => copy.role === row.role && copy.from === row.from),
    );
  }
  if (others.some(({ isSure }) => isSure || !lost.isSure)) return null;
  const isByElimination = lost.rule === "only-provider" && repoOfKey(use) !== repoOfKey(provider);
  return others.length > 0 || isByElimination || lost.assumesPrefix || headFile?.problem ? "POSSIBLE" : lost.certainty;
}

function reasonOf({ role, kind, name }: KeyRow, symbol: SymbolRow): string {
  // The route itself may still be served.
  if (symbol.kind === "ROUTE" && kind !== HTTP) return `No route is named ${name} any more.`;
  const subject = symbol.kind === "ROUTE" ? symbol.name : `The ${kind} ${name}`;
  return `${subject} is no longer ${role === "declare" ? "declared" : "served"}.`;
}

/**
 * Uses of a key that nothing serves any more, anywhere in the view. Each use of the head is joined on both sides, so
 * one that was repaired is not found, and one that was newly written is.
 */
export async function lostKeys({ comparison, changes, base, head }: Evidence): Promise<Finding[]> {
  const { lost, gained } = await changedProviders(comparison);
  const candidates = await head.graph.keys.candidateUses(lost);
  const failing = await expectedFailures(head, candidates);
  const uses = candidates.filter((use) => !failing.has(use));
  if (uses.length === 0) return [];
  const [before, after] = await Promise.all([base.graph.keys.providersOf(uses), head.graph.keys.providersOf(uses)]);
  const afterOf = groupBy(after, (link) => link.use);
  await base.load(lost.map(({ from }) => from));
  const isLost = new Set<KeyRow>(lost);
  // What the head serves under a name that could not be worked out may be just what is missed.
  const doubtedKinds = new Set(gained.filter(isUnknownKey).map(({ kind }) => kind));

  const findings: Finding[] = [];
  for (const [use, links] of groupBy(before, (link) => link.use)) {
    for (const link of links.filter(({ provider }) => isLost.has(provider))) {
      const { from, path, kind } = link.provider;
      const symbol = base.symbol(from);
      const certainty = certaintyOf(
        link,
        { before: links, after: afterOf.get(use) ?? [] },
        comparison.head.files.get(path),
      );
      if (!symbol || !certainty) continue;
      const removal: SymbolChange = {
        kinds: ["REMOVED"],
        before: symbol,
        after: null,
        isPublic: false,
        implied: false,
      };
      findings.push({
        kind: "UNRESOLVED",
        at: { ...fileOfKey(use), ...use.site },
        userId: use.from,
        cause: changes.ofBefore(from) ?? removal,
        reason: reasonOf(link.provider, symbol),
        certainty: doubtedKinds.has(kind) ? "POSSIBLE" : certainty,
      });
    }
  }
  return findings;
}
