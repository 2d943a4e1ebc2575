import { grouped } from "@codereach/model";
import type { PageEndFragment } from "@codereach/operations";

export const DEFAULT_LIMIT = 200;
const MAX_PAGE = 1000;
/** The largest Int of GraphQL. */
const NO_LIMIT = 2 ** 31 - 1;

export type PageVariables = { first: number; after: string | null | undefined };

export interface Connection<Node = unknown> {
  nodes: Node[];
  totalCount: number;
  totalIsExact?: boolean;
  pageInfo: PageEndFragment;
}

export interface PageOptions {
  limit?: number;
  all?: boolean;
  after?: string;
}

/** How many items of each list a report shows. Without a flag, the report's own default holds. */
export const reportLimit = ({ all, limit }: PageOptions): number | undefined => (all ? NO_LIMIT : limit);

/** The first page's answer, with the later pages that the options ask for added to its list. */
export async function fetchPages<Data>(
  request: (page: PageVariables) => Promise<Data>,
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

/** The first answer, with every page of each of its lists. `request` is given the cursor of each list by its name. */
export async function fetchLists<Name extends string, Answer extends Record<Name, Connection>>(
  names: readonly Name[],
  request: (cursors: Partial<Record<Name, string | null>>) => Promise<Answer>,
): Promise<Answer> {
  const answer = await request({});
  while (names.some((name) => answer[name].pageInfo.hasNextPage)) {
    const cursors: Partial<Record<Name, string | null>> = {};
    for (const name of names) cursors[name] = answer[name].pageInfo.endCursor;
    const next = await request(cursors);
    for (const name of names) {
      answer[name].nodes.push(...next[name].nodes);
      answer[name].pageInfo = next[name].pageInfo;
    }
  }
  return answer;
}

export function nextPageHint(list: Connection | null | undefined): string | null {
  if (!list?.pageInfo.hasNextPage) return null;
  const total = `${list.totalIsExact === false ? "at least " : ""}${grouped(list.totalCount)}`;
  return `Showing ${grouped(list.nodes.length)} of ${total}. For the rest add --all, or --after ${list.pageInfo.endCursor}`;
}
