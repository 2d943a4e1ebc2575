import type { ArgumentShape, Site, SiteForm } from "./edges.js";
import type { SymbolRow } from "./symbols.js";

// Symbols and sites as short JSON. These orders are part of the stored formats: add to their ends only.

const SYMBOL_FIELDS = [
  "kind",
  "name",
  "qualifiedName",
  "parent",
  "startLine",
  "startColumn",
  "endLine",
  "endColumn",
  "docLine",
  "nameLine",
  "nameColumn",
  "signature",
  "doc",
  "exported",
  "modifiers",
  "overloads",
  "otherNames",
  "signatureHash",
  "bodyHash",
] as const satisfies (keyof SymbolRow)[];

/** A parent's id is nearly always the start of its child's, and is then stored as a length. */
export function packSymbol(symbol: SymbolRow): string {
  const parent = symbol.parent !== null && symbol.id.startsWith(symbol.parent) ? symbol.parent.length : symbol.parent;
  return JSON.stringify(SYMBOL_FIELDS.map((field) => (field === "parent" ? parent : symbol[field])));
}

export function unpackSymbol(id: string, repo: string, path: string, data: string): SymbolRow {
  const values: unknown[] = JSON.parse(data);
  const symbol: Record<string, unknown> = { id, repo, path };
  for (const [index, field] of SYMBOL_FIELDS.entries()) symbol[field] = values[index];
  if (typeof symbol.parent === "number") symbol.parent = id.slice(0, symbol.parent);
  return symbol as unknown as SymbolRow;
}

/** The name is 0 where it repeats the previous site's; a plain argument list is just its length. */
type PackedSite = [
  line: number,
  column: number,
  name: string | 0,
  args?: number | ArgumentShape | null,
  form?: SiteForm,
];

export function packSites(sites: readonly Site[]): string {
  return JSON.stringify(
    sites.map(({ line, column, name, args, form }, index) => {
      const packed: PackedSite = [line, column, sites[index - 1]?.name === name ? 0 : name];
      if (args) packed[3] = args.named || args.spread ? args : args.count;
      if (form) packed[4] = form;
      return packed;
    }),
  );
}

export function unpackSites(data: string): Site[] {
  let name = "";
  return (JSON.parse(data) as PackedSite[]).map(([line, column, written, args, form]) => {
    if (written !== 0) name = written;
    const site: Site = { line, column, name };
    if (args !== undefined && args !== null) site.args = typeof args === "number" ? { count: args } : args;
    if (form) site.form = form;
    return site;
  });
}
