import type {
  DeclarationFragment,
  DependentFragment,
  LookupFragment,
  ResultFragment,
  SiteFragment,
  SymbolFragment,
  UseFragment,
  UseListFragment,
} from "@codereach/operations";

/** What the renderers take: the fragments that the operations select. */

export type ShownSymbol = SymbolFragment;
export type ShownDeclaration = DeclarationFragment;
export type ShownSite = SiteFragment;
export type ShownUse = UseFragment;
export type ShownDependent = DependentFragment;
export type ShownState = ResultFragment["describes"][number];

export type ShownPage<Node> = Pick<UseListFragment["uses"], "totalCount" | "totalIsExact"> & { nodes: Node[] };

type ShownField<Field> = Field extends { pageInfo: unknown } ? Omit<Field, "pageInfo"> : Field;

export interface ShownAnswer {
  caveats: Readonly<ResultFragment["caveats"]>;
  /** The subject's repository comes first. */
  describes?: readonly Pick<ShownState, "repo">[];
}

/** An answer's fragment without the cursors, which no renderer reads and the gate does not have. */
export type Shown<Answer extends ResultFragment> = ShownAnswer & {
  [Name in Exclude<keyof Answer, keyof ResultFragment>]: ShownField<Answer[Name]>;
};

export type ShownLookup = LookupFragment & ShownAnswer;
