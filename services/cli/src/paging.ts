import { grouped } from "@codereach/model";
import type { Variables } from "./client.js";

export const DEFAULT_LIMIT = 200;
const MAX_PAGE = 1000;

export const PAGE_VARIABLES = "$first: Int, $after: String";
export const PAGE_ARGUMENTS = "first: $first, after: $after";
export const PAGE_FIELDS = "totalCount totalIsExact pageInfo { hasNextPage endCursor }";

export interface Connection<Node = unknown> {
  nodes: Node[];
  totalCount: number;
  totalIsExact?: boolean;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface PageOptions {
  limit?: number;
  all?: boolean;
  after?: string;
}

/** The first page's answer, with the later pages that the options ask for added to its list. */
export async function fetchPages<Data>(
  request: (page: Variables) => Promise<Data>,
  listOf: (data: Data) => Connection | null | undefined,
  { limit = DEFAULT_LIMIT, all, after }: PageOptions,
): Promise<Data> {
  const wanted = all ? Number.POSITIVE_INFINITY : limit;
  const data = await request({ first: Math.min(wanted, MAX_PAGE), after });
  const list = listOf(data);
  while (list?.pageInfo.hasNextPage && list.nodes.length < wanted) {
    const first = Math.min(wanted - list.nodes.length, MAX_PAGE);
    const next = listOf(await request({ first, after: list.pageInfo.endCursor }));
    if (!next) break;
    list.nodes.push(...next.nodes);
    list.pageInfo = next.pageInfo;
  }
  return data;
}

export function nextPageHint(list: Connection | null | undefined): string | null {
  if (!list?.pageInfo.hasNextPage) return null;
  const total = `${list.totalIsExact === false ? "at least " : ""}${grouped(list.totalCount)}`;
  return `Showing ${grouped(list.nodes.length)} of ${total}. For the rest add --all, or --after ${list.pageInfo.endCursor}`;
}
