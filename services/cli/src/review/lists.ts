import type { Client, Variables } from "../client.js";
import { type Connection, PAGE_FIELDS } from "../paging.js";

export const SYMBOL = "{ id kind name qualifiedName repo path startLine endLine }";
export const SITE = "{ repo commit path line column text }";
export const TEST = "{ repo path name fullName depth certainty reason }";
export const TEST_COMMANDS = "testCommands { repo runner command args directory }";

/** The largest Int of GraphQL. */
export const NO_LIMIT = 2 ** 31 - 1;

/** One root field with its variables, to which any selection can be put. */
export interface Question {
  field: string;
  declarations: string;
  variables: Variables;
}

export async function ask<Answer>(
  client: Client,
  question: Question,
  selection: string,
  more: Variables = {},
): Promise<Answer> {
  const declarations =
    question.declarations +
    Object.keys(more)
      .map((name) => `, $${name}: String`)
      .join("");
  const query = `query (${declarations}) { answer: ${question.field} { ${selection} } }`;
  return (await client.request<{ answer: Answer }>(query, { ...question.variables, ...more })).answer;
}

const page = (name: string, nodes: string, after = ""): string =>
  `${name}(first: 1000${after}) { nodes ${nodes} ${PAGE_FIELDS} }`;

/** The answer with every page of each list, which is given by its name and the selection on its nodes. */
export async function askWhole(
  client: Client,
  question: Question,
  fields: string,
  lists: Record<string, string>,
): Promise<Record<string, unknown>> {
  const firstPages = Object.entries(lists).map(([name, nodes]) => page(name, nodes));
  const answer = await ask<Record<string, Connection>>(client, question, `${fields} ${firstPages.join(" ")}`);
  for (const [name, nodes] of Object.entries(lists)) {
    const list = answer[name];
    while (list?.pageInfo.hasNextPage) {
      const after = list.pageInfo.endCursor;
      const next = await ask<Record<string, Connection>>(client, question, page(name, nodes, ", after: $after"), {
        after,
      });
      list.nodes.push(...(next[name]?.nodes ?? []));
      list.pageInfo = next[name]?.pageInfo ?? { hasNextPage: false, endCursor: null };
    }
  }
  return answer;
}
