import type { EdgeRow, Site } from "@codereach/model";

export interface Use {
  edge: EdgeRow;
  site: Site;
}

export const usesOf = (edges: readonly EdgeRow[]): Use[] =>
  edges.flatMap((edge) => edge.sites.map((site) => ({ edge, site })));
