import type { AnyVariables, Operation } from "@codereach/operations";
import {
  keepPreviousData,
  QueryClient,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import { useEffect } from "react";

const TOKEN = "codereach-token";
const FRESH_MS = 5000;

export class GatewayError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, staleTime: FRESH_MS, networkMode: "always" } },
});

export const storedToken = (): string | null => sessionStorage.getItem(TOKEN) ?? localStorage.getItem(TOKEN);

/** The token is kept for this tab, or with `lasting` in this browser. It is only ever sent in a header. */
export function storeToken(token: string | null, lasting = false): void {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(TOKEN);
  if (token) (lasting ? localStorage : sessionStorage).setItem(TOKEN, token);
  queryClient.clear();
}

interface Reply<Data> {
  data?: Data;
  errors?: { message: string; extensions?: { code?: string } }[];
}

export async function request<Data, Variables extends AnyVariables>(
  query: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Data> {
  const token = storedToken();
  const headers = { "content-type": "application/json", accept: "application/json" };
  const { data, errors }: Reply<Data> = await fetch("/graphql", {
    method: "POST",
    headers: token ? { ...headers, authorization: `Bearer ${token}` } : headers,
    body: JSON.stringify({ query, variables }),
    signal,
  })
    .then((response) => response.json())
    .catch(() => {
      throw new GatewayError("UNAVAILABLE", "The gateway does not answer. Check that `codereach serve` is running.");
    });
  const [error] = errors ?? [];
  if (error || !data)
    throw new GatewayError(error?.extensions?.code ?? "INTERNAL", error?.message ?? "No answer came.");
  return data;
}

/** With `everyMs`, it is asked again and again, and the last answer stays meanwhile. */
export const useAnswer = <Data, Variables extends AnyVariables>(
  query: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  everyMs?: number,
) =>
  useQuery({
    queryKey: [query, variables],
    queryFn: ({ signal }) => request(query, variables, signal),
    refetchInterval: everyMs,
    placeholderData: everyMs ? keepPreviousData : undefined,
  });

export interface Page<Node> {
  nodes: Node[];
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** An answer with one list that comes in pages. Its data is the first answer, with the nodes of all pages so far. */
export function usePages<Data, Variables extends AnyVariables, Node>(
  query: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  listOf: (data: NoInfer<Data>) => Page<Node>,
) {
  return useInfiniteQuery({
    queryKey: [query, variables],
    queryFn: ({ pageParam, signal }) => request(query, { ...variables, after: pageParam }, signal),
    initialPageParam: null as string | null,
    getNextPageParam: (last) => (listOf(last).pageInfo.hasNextPage ? listOf(last).pageInfo.endCursor : null),
    // Another look would fetch every page again.
    refetchOnWindowFocus: false,
    select: ({ pages }) => ({
      ...(pages[0] as Data),
      nodes: pages.flatMap((page) => listOf(page).nodes),
      totalCount: listOf(pages[0] as Data).totalCount,
    }),
  });
}

/** Fetches page after page, until the list is whole. */
export function useEveryPage(asked: UseInfiniteQueryResult<unknown>): void {
  const { hasNextPage, isFetching, isError, fetchNextPage } = asked;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);
}
