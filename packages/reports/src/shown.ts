import type { Caveat, Certainty, FileRef, FileRole, SymbolKind } from "@codereach/model";

/** What the renderers take: plain data, in the shape of the GraphQL answers. */

export interface ShownSymbol extends FileRef {
  id: string;
  kind: SymbolKind;
  qualifiedName: string;
  startLine: number;
}

export interface ShownDeclaration extends ShownSymbol {
  name: string;
  endLine: number;
  signature: string;
}

export interface ShownSite extends FileRef {
  line: number;
  column: number;
  text: string;
}

export interface ShownPage<Node> {
  nodes: Node[];
  totalCount: number;
  totalIsExact?: boolean;
}

export interface ShownAnswer {
  caveats: readonly Caveat[];
}

export interface ShownLookup extends ShownAnswer {
  target: ShownDeclaration | null;
  candidates: ShownDeclaration[];
}

export interface ShownUse {
  kind: string;
  certainty: Certainty;
  role: FileRole;
  site: ShownSite;
  /** As written. */
  name: string;
  from: ShownSymbol;
  to: ShownSymbol | null;
  /** The outside package that it points into. */
  package: string | null;
}

export interface ShownDependent {
  symbol: ShownSymbol;
  role: FileRole;
  depth: number;
  certainty: Certainty;
  link: string;
  /** From the next symbol to the target. */
  path: { id: string; qualifiedName: string }[];
  sites: ShownPage<ShownSite>;
}
