import type { ArgumentShape, Site, SiteForm } from "./edges.js";
import { type Contract, type SymbolRow, VISIBILITIES } from "./symbols.js";

// Symbols and sites as short JSON. These orders are part of the stored formats: add to their ends only.

type PackedSymbol = [
  kind: SymbolRow["kind"],
  name: string,
  qualifiedName: string,
  parent: SymbolRow["parent"] | number,
  startLine: number,
  startColumn: number,
  endLine: number,
  endColumn: number,
  docLine: number,
  nameLine: number,
  nameColumn: number,
  signature: string,
  doc: string,
  exported: boolean,
  modifiers: SymbolRow["modifiers"],
  overloads: SymbolRow["overloads"],
  otherNames: SymbolRow["otherNames"],
  signatureHash: string,
  bodyHash: string,
  contract?: PackedContract | null,
];

type PackedContract = [result: string, visibility: number, required: number, customCreation: number];

const packContract = ({ result, visibility, required, customCreation }: Contract): PackedContract => [
  result,
  VISIBILITIES.indexOf(visibility),
  Number(required),
  Number(customCreation),
];

const unpackContract = (values: PackedContract): Contract => ({
  result: values[0],
  visibility: VISIBILITIES[values[1]] ?? "public",
  required: values[2] === 1,
  customCreation: values[3] === 1,
});

/** A parent's id is nearly always the start of its child's, and is then stored as a length. */
export function packSymbol(symbol: SymbolRow): string {
  const parent = symbol.parent !== null && symbol.id.startsWith(symbol.parent) ? symbol.parent.length : symbol.parent;
  const packed: PackedSymbol = [
    symbol.kind,
    symbol.name,
    symbol.qualifiedName,
    parent,
    symbol.startLine,
    symbol.startColumn,
    symbol.endLine,
    symbol.endColumn,
    symbol.docLine,
    symbol.nameLine,
    symbol.nameColumn,
    symbol.signature,
    symbol.doc,
    symbol.exported,
    symbol.modifiers,
    symbol.overloads,
    symbol.otherNames,
    symbol.signatureHash,
    symbol.bodyHash,
    symbol.contract && packContract(symbol.contract),
  ];
  return JSON.stringify(packed);
}

/** Written out, because an object that is filled in a loop is several times slower to make and to read. */
export function unpackSymbol(id: string, repo: string, path: string, data: string): SymbolRow {
  const values: PackedSymbol = JSON.parse(data);
  return {
    id,
    repo,
    path,
    kind: values[0],
    name: values[1],
    qualifiedName: values[2],
    parent: typeof values[3] === "number" ? id.slice(0, values[3]) : values[3],
    startLine: values[4],
    startColumn: values[5],
    endLine: values[6],
    endColumn: values[7],
    docLine: values[8],
    nameLine: values[9],
    nameColumn: values[10],
    signature: values[11],
    doc: values[12],
    exported: values[13],
    modifiers: values[14],
    overloads: values[15],
    otherNames: values[16],
    signatureHash: values[17],
    bodyHash: values[18],
    contract: values[19] ? unpackContract(values[19]) : null,
  };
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
