import { parseQuery } from "@codereach/api/access/limits";
import { CodereachError, listSome } from "@codereach/model";
import { renderStates } from "@codereach/reports/caveats";
import { type DocumentNode, type GraphQLError, Kind, OperationTypeNode } from "graphql";
import { z } from "zod";

/** Runs one GraphQL operation, and throws its first error. */
export type Request = <Data>(query: string, variables?: Record<string, unknown>) => Promise<Data>;

/** What answers the tools. */
export interface Backend {
  request: Request;
  /** Where the client stands, if that is known and in a repository. */
  standpoint?(): Promise<Standpoint>;
}

export interface Standpoint {
  repo: string | null;
  /** The spellings of the checkout's absolute path, with forward slashes. */
  roots: string[];
}

export interface Tool {
  name: string;
  /** A model reads every definition in every conversation, so all of them together stay under 1,500 tokens. */
  description: string;
  input: z.ZodObject;
  run(backend: Backend, args: Record<string, unknown>): Promise<string>;
}

/** Some clients cut a result at about 10 kB. */
const BUDGET = 2000;
const MAX_JSON = 40_000;

const text = z.string();
const whole = z.number().int();
const scope = { repo: text.optional(), rev: text.optional(), budget: whole.optional() };
const session = { session: text.optional(), afresh: z.boolean().optional() };

const TYPES: Record<string, string> = {
  budget: "Int",
  startLine: "Int",
  endLine: "Int",
  depth: "Int",
  context: "Int",
  session: "ID",
  intent: "Intent",
  afresh: "Boolean",
  regex: "Boolean",
  ignoreCase: "Boolean",
  word: "Boolean",
  paths: "[String!]",
};

const PATH_ARGUMENTS = ["path", "paths", "target"];

interface Answered {
  text: string;
  describes: { repo: string; commit: string | null; dirty: boolean }[];
  caveats: { code: string; message: string }[];
}

/** An unknown name is never an empty success, so a client sees it as an error. */
const LOOK_UP_FAILURES = ["UNKNOWN_SYMBOL"];

/** Agents give their own file tools absolute paths, and will give these the same. */
function fromRoot(value: unknown, roots: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((each) => fromRoot(each, roots));
  if (typeof value !== "string") return value;
  const path = `${value.replaceAll("\\", "/")}/`;
  const root = roots.find((each) => path.startsWith(`${each}/`));
  return root === undefined ? value : path.slice(root.length + 1, -1) || ".";
}

/** `review` must be told its repository, which goes without saying where there is just one. */
async function onlyRepo(request: Request): Promise<string> {
  type Data = { repositories: { nodes: { name: string }[] } };
  const { repositories } = await request<Data>("{ repositories(first: 10) { nodes { name } } }");
  const [only, ...others] = repositories.nodes.map(({ name }) => name);
  if (only === undefined) throw new CodereachError("NOT_INDEXED", "No repository is indexed. Run `codereach index`.");
  if (others.length === 0) return only;
  throw new CodereachError("BAD_INPUT", `Give one repository as the repo: ${listSome([only, ...others], 10)}.`);
}

/** A tool that passes its arguments to the query field of the same shape, and returns that field's text. */
function textTool(
  name: string,
  field: string,
  description: string,
  shape: z.ZodRawShape,
  budgetOn: "field" | "text" = "field",
): Tool {
  const input = z.strictObject(shape);
  const declared = Object.entries(input.shape).map(
    ([key, type]) =>
      `$${key}: ${TYPES[key] ?? "String"}${z.safeParse(type, undefined).success && !(field === "review" && key === "repo") ? "" : "!"}`,
  );
  const passed = Object.keys(shape)
    .filter((key) => budgetOn === "field" || key !== "budget")
    .map((key) => `${key}: $${key}`);
  const query = `query (${declared.join(", ")}) { answer: ${field}(${passed.join(", ")}) {
    text${budgetOn === "text" ? "(budget: $budget)" : ""} describes { repo commit dirty } caveats { code message } } }`;
  return {
    name,
    description,
    input,
    async run({ request, standpoint }, given) {
      const { repo, roots } = (await standpoint?.()) ?? { repo: null, roots: [] };
      const args = { ...given };
      for (const key of name === "glob" ? ["pattern"] : PATH_ARGUMENTS)
        if (key in args) args[key] = fromRoot(args[key], roots);
      if (name === "review") args.repo ??= repo ?? (await onlyRepo(request));
      const { answer } = await request<{ answer: Answered }>(query, { budget: BUDGET, ...args });
      if (name === "impact" && answer.caveats.some(({ code }) => LOOK_UP_FAILURES.includes(code))) {
        throw new CodereachError("UNKNOWN_SYMBOL", answer.text);
      }
      return `${answer.text.trimEnd()}\nFrom ${renderStates(answer.describes)}.`;
    },
  };
}

function checkReadOnly(query: string): void {
  let definitions: DocumentNode["definitions"];
  try {
    ({ definitions } = parseQuery(query));
  } catch (error) {
    const { originalError, message } = error as GraphQLError;
    throw originalError instanceof CodereachError ? originalError : new CodereachError("BAD_INPUT", message);
  }
  if (definitions.some((it) => it.kind === Kind.OPERATION_DEFINITION && it.operation !== OperationTypeNode.QUERY)) {
    throw new CodereachError("FORBIDDEN", "This tool only runs queries. Use the command line to index or remove.");
  }
}

const graphql: Tool = {
  name: "graphql",
  description:
    "Any other GraphQL query: symbol, callers, search, pack, plan, condense, unused, repositories. List them with { __schema { queryType { fields { name description } } } }.",
  input: z.strictObject({ query: text, variables: z.record(text, z.unknown()).optional() }),
  async run({ request }, { query, variables }) {
    checkReadOnly(query as string);
    const json = JSON.stringify(await request(query as string, variables as Record<string, unknown> | undefined));
    if (json.length <= MAX_JSON) return json;
    const message = `The result has ${json.length} characters, and the limit is ${MAX_JSON}. Select fewer fields, or page with \`first\` and \`after\`.`;
    throw new CodereachError("LIMIT_EXCEEDED", message);
  },
};

export const TOOLS: readonly Tool[] = [
  textTool(
    "ask",
    "ask",
    'Start here. Answers a request about the code with exact, line-numbered source: "where is X defined", "who calls X", "how does caching work", "what is in src/", "what did I change", a pasted traceback, or a change to plan. Never edits.',
    {
      request: text,
      ...scope,
      ...session,
      intent: z.enum(["SYMBOL", "TEXT", "SEMANTIC", "IMPACT", "STRUCTURE", "STATEFUL", "MUTATE"]).optional(),
    },
  ),
  textTool(
    "read",
    "read",
    "Reads a file or a range of lines. A long file gives its outline and the parts that match purpose.",
    {
      path: text,
      startLine: whole.optional(),
      endLine: whole.optional(),
      purpose: text.optional(),
      ...scope,
      ...session,
    },
  ),
  textTool(
    "grep",
    "grep",
    "Finds literal text or a regular expression. Each hit names its enclosing symbol. paths are globs.",
    {
      pattern: text,
      regex: z.boolean().optional(),
      ignoreCase: z.boolean().optional(),
      word: z.boolean().optional(),
      paths: z.array(text).optional(),
      context: whole.optional(),
      ...scope,
    },
  ),
  textTool("glob", "glob", "Lists the files that match a glob.", { pattern: text, ...scope }),
  textTool(
    "impact",
    "impact",
    "What depends on a target (a name, Class.method, path:line or a path), transitively, with call sites.",
    { target: text, depth: whole.optional(), ...scope },
    "text",
  ),
  textTool(
    "review",
    "review",
    "What a change breaks and reaches, and which tests to run. By default the uncommitted edits; or base to head; or a unified diff.",
    {
      repo: text.optional(),
      base: text.optional(),
      head: text.optional(),
      diff: text.optional(),
      budget: whole.optional(),
    },
    "text",
  ),
  textTool(
    "verify_citations",
    "verifyCitations",
    "Checks each path:line citation in a text, with the names and quotes beside it.",
    {
      text,
      ...scope,
    },
  ),
  graphql,
];
