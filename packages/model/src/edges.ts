import { append, compareText } from "./collections.js";
import type { SymbolId } from "./ids.js";
import type { Position } from "./symbols.js";

/** CONTAINS is not listed: it is each symbol's `parent`. */
export const EDGE_KINDS = ["IMPORTS", "CALLS", "REFERENCES", "EXTENDS", "IMPLEMENTS", "OVERRIDES"] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];

export const INHERITANCE_KINDS: readonly EdgeKind[] = ["EXTENDS", "IMPLEMENTS", "OVERRIDES"];

export type Resolution = "resolved" | "external" | "unresolved";

/**
 * From the strongest to the weakest. RESOLVED is proven, DISPATCH goes through an interface or an overridden method,
 * CONVENTION through a key such as a URL, and POSSIBLE shares only a name.
 */
export const CERTAINTIES = ["RESOLVED", "DISPATCH", "CONVENTION", "POSSIBLE"] as const;
export type Certainty = (typeof CERTAINTIES)[number];

export const weakerOf = (a: Certainty, b: Certainty): Certainty =>
  CERTAINTIES.indexOf(a) > CERTAINTIES.indexOf(b) ? a : b;

export interface ArgumentShape {
  /** Positional arguments, not counting spreads. */
  count: number;
  /** Names of keyword arguments. */
  named?: string[];
  /** Some arguments come from a spread, so their number is unknown. */
  spread?: true;
}

export type SiteForm =
  /** The name in an import clause. */
  | "import"
  /** The name in an export clause, `__all__` or the like. */
  | "export"
  /** `{ name }`: a key and a value at once. */
  | "shorthand"
  /** The name stands inside quotes: `obj["name"]`, a quoted annotation. Its column is that of the name. */
  | "string"
  /** An unresolved name that a framework looks up in something which is known not to have it. */
  | "missing"
  /** In a type position, or an import that is erased at run time. */
  | "type"
  /** An import that runs later than its module's load. */
  | "lazy"
  /** Assigned to. */
  | "write"
  /** The name is not written here: a structural implementation, an implicit `super()`. */
  | "implicit";

/** One use. The position is that of the name. */
export interface Site extends Position {
  /** As written, which differs from the target's name under an alias. For a module, its specifier. */
  name: string;
  /** On calls that have an argument list. */
  args?: ArgumentShape;
  form?: SiteForm;
}

/**
 * Every use of one target, in one way, by one symbol. A use with several targets is a site of several edges.
 * IMPORTS goes from a file to a file; each imported name is also a REFERENCES site of the form "import".
 */
export interface EdgeRow {
  kind: EdgeKind;
  from: SymbolId;
  resolution: Resolution;
  /** A symbol id of the same repository when resolved, a key when external, the bare name when unresolved. */
  to: string;
  /** Never empty, in source order, and in the file that owns the edge. */
  sites: Site[];
  /** The file that owns the edge. It is that of `from`, except where a type is declared apart from its methods. */
  path: string;
}

// Indexing sorts every site and edge, so these two are written out.
export const compareSites = (a: Site, b: Site): number =>
  a.line - b.line || a.column - b.column || compareText(a.name, b.name);

export const compareEdges = (a: EdgeRow, b: EdgeRow): number =>
  compareText(a.from, b.from) ||
  compareText(a.kind, b.kind) ||
  compareText(a.resolution, b.resolution) ||
  compareText(a.to, b.to) ||
  compareText(a.path, b.path);

/** Gathers one file's uses, in any order and with repeats, into its edges. */
export class EdgeCollector {
  readonly #path: string;
  /** By source, then by target. Ids are long, so a key that joined them would cost more to hash than both lookups. */
  readonly #edges = new Map<SymbolId, Map<string, EdgeRow[]>>();

  constructor(path: string) {
    this.#path = path;
  }

  add(kind: EdgeKind, from: SymbolId, resolution: Resolution, to: string, site: Site): void {
    let byTarget = this.#edges.get(from);
    if (!byTarget) {
      byTarget = new Map();
      this.#edges.set(from, byTarget);
    }
    const edge = byTarget.get(to)?.find((known) => known.kind === kind && known.resolution === resolution);
    if (edge) edge.sites.push(site);
    else append(byTarget, to, { kind, from, resolution, to, sites: [site], path: this.#path });
  }

  edges(): EdgeRow[] {
    const edges: EdgeRow[] = [];
    for (const from of [...this.#edges.keys()].sort()) {
      const own: EdgeRow[] = [];
      for (const alike of this.#edges.get(from)?.values() ?? []) own.push(...alike);
      for (const edge of own.sort(compareEdges)) {
        edges.push(edge.sites.length === 1 ? edge : { ...edge, sites: distinctSites(edge.sites) });
      }
    }
    return edges;
  }
}

function distinctSites(sites: Site[]): Site[] {
  let previous: Site | undefined;
  return sites.sort(compareSites).filter((site) => {
    const repeated = previous !== undefined && compareSites(previous, site) === 0;
    previous = site;
    return !repeated;
  });
}
