import { CodereachError, Graph } from "@codereach/model";
import type { ObjectRef } from "@pothos/core";
import { builder, type SchemaTypes } from "./builder.js";
import { cursorAt, offsetOf } from "./cursors.js";

export const DEFAULT_PAGE_SIZE = 100;
export const MAX_PAGE_SIZE = 1000;

export interface PageArgs {
  first?: number | null;
  after?: string | null;
}

export interface PagePosition {
  /** What the cursor carries. */
  graphs: readonly Graph[];
  /** The offset after the page's last item. */
  end: number;
  hasNextPage: boolean;
}

export interface Page<T> {
  nodes: T[];
  totalCount: number;
  totalIsExact: boolean;
  pageInfo: PagePosition;
}

export const pageArgs = builder.args((t) => ({
  first: t.int({ description: `How many to return: ${DEFAULT_PAGE_SIZE} by default, at most ${MAX_PAGE_SIZE}.` }),
  after: t.string({ description: "The `endCursor` of the page before. The answer then describes the same state." }),
}));

export function pageSize(first: number | null | undefined): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (size < 0) throw new CodereachError("BAD_INPUT", `\`first\` is ${size}, and cannot be negative.`);
  if (size <= MAX_PAGE_SIZE) return size;
  throw new CodereachError("LIMIT_EXCEEDED", `A page holds at most ${MAX_PAGE_SIZE}. Get the rest with \`after\`.`);
}

/** One page of a list in a defined order. `from` is the scope's whole graph, or both sides of a comparison. */
export function paginate<T>(
  items: readonly T[],
  { first, after }: PageArgs,
  from: Graph | readonly Graph[],
  totalIsExact = true,
): Page<T> {
  const start = offsetOf(after);
  const nodes = items.slice(start, start + pageSize(first));
  const end = start + nodes.length;
  const pageInfo = { graphs: from instanceof Graph ? [from] : from, end, hasNextPage: end < items.length };
  return { nodes, totalCount: items.length, totalIsExact, pageInfo };
}

export const mapPage = <T, U>(page: Page<T>, map: (node: T) => U): Page<U> => ({
  nodes: page.nodes.map(map),
  totalCount: page.totalCount,
  totalIsExact: page.totalIsExact,
  pageInfo: page.pageInfo,
});

export const PageInfoRef = builder.objectRef<PagePosition>("PageInfo").implement({
  description: "Where a page ends.",
  fields: (t) => ({
    hasNextPage: t.exposeBoolean("hasNextPage", { description: "Whether more follows." }),
    endCursor: t.string({
      nullable: true,
      description: "Pass it as `after` for the next page. It fails with CURSOR_EXPIRED once its state is collected.",
      resolve: ({ graphs, end, hasNextPage }, _, context) =>
        end > 0 || hasNextPage ? cursorAt(context, graphs, end) : null,
    }),
  }),
});

/** Defines `NAMEConnection` for an object type. Call it once for each type. */
export function connectionOf<T>(node: ObjectRef<PothosSchemaTypes.ExtendDefaultTypes<SchemaTypes>, T>) {
  return builder.objectRef<Page<T>>(`${node.name}Connection`).implement({
    description: `One page of a list of ${node.name}.`,
    fields: (t) => ({
      nodes: t.field({ type: [node], description: "The items of this page.", resolve: (page) => page.nodes as never }),
      totalCount: t.exposeInt("totalCount", { description: "How many items all pages hold." }),
      totalIsExact: t.exposeBoolean("totalIsExact", {
        description: "False when the search stopped at its bound, so that more exist than are counted.",
      }),
      pageInfo: t.field({ type: PageInfoRef, description: "How to get more.", resolve: (page) => page.pageInfo }),
    }),
  });
}
