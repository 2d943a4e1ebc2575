import { append, unique } from "../collections.js";
import { takesAnything } from "./join.js";
import { addressProbesOf, addressTerm, probesOf, repoOfKey } from "./kind.js";
import type { KeyRow } from "./rows.js";

/** The providers under one term. Those that take anything stand under their addresses. */
interface Providers {
  specific: KeyRow[];
  byAddress: Map<string, KeyRow[]>;
}

function sortOut(rows: readonly KeyRow[]): Providers {
  const providers: Providers = { specific: [], byAddress: new Map() };
  for (const row of rows) {
    if (!takesAnything(row)) providers.specific.push(row);
    else for (const address of addressProbesOf(row)) append(providers.byAddress, address, row);
  }
  return providers;
}

/**
 * Gives the providers that bear on the join of a row. Every service may have a catch-all route, which matters only to
 * a use that is addressed to it, or beside a route of its own that it could take the use from.
 */
export function candidateFinder(rowsAt: (term: string) => readonly KeyRow[]): (row: KeyRow) => KeyRow[] {
  const sorted = new Map<string, Providers>();
  function providersAt(term: string): Providers {
    const providers = sorted.get(term) ?? sortOut(rowsAt(term));
    sorted.set(term, providers);
    return providers;
  }
  return (row) => {
    if (row.role !== "use") return unique(row.terms.flatMap(rowsAt));
    const found = probesOf(row)
      .filter((term) => rowsAt(term).length > 0)
      .map(providersAt);
    const specific = found.flatMap((providers) => providers.specific);
    const addresses = [...row.terms, ...unique(specific.map(repoOfKey)).map((repo) => addressTerm(row.kind, { repo }))];
    const general = found.flatMap(({ byAddress }) =>
      byAddress.size > 0 ? addresses.flatMap((address) => byAddress.get(address) ?? []) : [],
    );
    return unique([...specific, ...general]);
  };
}
