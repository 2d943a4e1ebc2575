import { append, perObject, unique } from "../collections.js";
import { couldAnswer, takesAnything } from "./join.js";
import { addressProbesOf, addressTerm, detailOf, repoOfKey } from "./kind.js";
import type { KeyRole, KeyRow } from "./rows.js";

/** The providers under one term. */
interface Providers {
  /** Without those that take anything. */
  byRole: Map<KeyRole, KeyRow[]>;
  byAddress: Map<string, KeyRow[]>;
}

const addressesOf = perObject(addressProbesOf);

const sortedOut = perObject((rows: readonly KeyRow[]): Providers => {
  const providers: Providers = { byRole: new Map(), byAddress: new Map() };
  for (const row of rows) {
    if (!takesAnything(row)) append(providers.byRole, row.role, row);
    for (const address of addressesOf(row)) append(providers.byAddress, address, row);
  }
  return providers;
});

/**
 * The providers that bear on the join of a row, among those that it can see. A thousand services may have the same
 * route. They do not matter to a use that the service which it is addressed to answers. A catch-all route matters only
 * to such a use, or beside a route of its own that it could take the use from.
 */
export function candidatesFor(
  row: KeyRow,
  underItsTerms: readonly (readonly KeyRow[])[],
  isVisible: (provider: KeyRow) => boolean,
): KeyRow[] {
  if (row.role !== "use") return unique(underItsTerms.flat()).filter(isVisible);
  const found = underItsTerms.map(sortedOut);
  const at = (addresses: readonly string[]): KeyRow[] =>
    found.flatMap(({ byAddress }) => addresses.flatMap((address) => byAddress.get(address) ?? [])).filter(isVisible);

  const addressed = at(row.terms);
  const answering = addressed.filter((provider) => !detailOf(provider).generated && couldAnswer(row, provider));
  const isOpen = (role: KeyRole): boolean => !answering.some((provider) => provider.role === role);
  const others = found
    .flatMap(({ byRole }) => [...byRole].flatMap(([role, rows]) => (isOpen(role) ? rows : [])))
    .filter(isVisible);
  const beside = at(unique(others.map(repoOfKey)).map((repo) => addressTerm(row.kind, { repo })));
  return unique([...others, ...addressed, ...beside.filter(({ role }) => isOpen(role))]);
}
