import { parseQuery } from "@codereach/api/access/limits";
import { CodereachError, listSome } from "@codereach/model";
import {
  type AnyVariables,
  AskDocument,
  type Declares,
  GlobTextDocument,
  GrepTextDocument,
  ImpactTextDocument,
  type Operation,
  ReadDocument,
  RepositoriesDocument,
  type Request,
  ReviewTextDocument,
  type TextFragment,
  VerifyDocument,
} from "@codereach/operations";
import { renderStates } from "@codereach/reports/caveats";
import { type DocumentNode, type GraphQLError, Kind, OperationTypeNode } from "graphql";
import { z } from "zod";
import type { IndexingJob } from "./slow-calls.js";

/** What answers the tools. */
export interface Backend {
  request: Request;
  /** Where the client stands, if that is known and in a repository. */
  standpoint?(): Promise<Standpoint>;
  /** How long a call may take before it says that indexing goes on. */
  waitSeconds(): number;
  /** The job that this process waits for. It is known even while `request` is held up by a first index. */
  ownJob?(): IndexingJob | undefined;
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
  /** Checks the arguments against `input` before it asks the backend. */
  run(backend: Backend, args: Record<string, unknown>): Promise<string>;
}

/** Some clients cut a result at about 10 kB. */
const BUDGET = 2000;
const MAX_JSON = 40_000;

const text = z.string();
const whole = z.number().int();
const scope = { repo: text.optional(), rev: text.optional(), budget: whole.optional() };
const session = { session: text.optional(), afresh: z.boolean().optional() };

/** Agents give their own file tools absolute paths, and will give these the same. */
function fromRoot(value: string, roots: readonly string[]): string {
  const path = `${value.replaceAll("\\", "/")}/`;
  const root = roots.find((each) => path.startsWith(`${each}/`));
  return root === undefined ? value : path.slice(root.length + 1, -1) || ".";
}

/** `review` must be told its repository, which goes without saying where there is just one. */
async function onlyRepo(request: Request): Promise<string> {
  const { repositories } = await request(RepositoriesDocument, { first: 10 });
  const [only, ...others] = repositories.nodes.map(({ name }) => name);
  if (only === undefined) throw new CodereachError("NOT_INDEXED", "No repository is indexed. Run `codereach index`.");
  if (others.length === 0) return only;
  throw new CodereachError("BAD_INPUT", `Give one repository as the repo: ${listSome([only, ...others], 10)}.`);
}

type Arguments<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape, z.core.$strict>>;

function tool<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  run: (args: Arguments<Shape>, backend: Backend) => Promise<string>,
): Tool {
  const input = z.strictObject(shape);
  return {
    name,
    description,
    input,
    async run(backend, given) {
      const args = input.safeParse(given);
      if (!args.success) throw new CodereachError("BAD_INPUT", z.prettifyError(args.error));
      return run(args.data, backend);
    },
  };
}

interface Asking {
  /** Runs an operation within the default budget. An argument that the operation would ignore is a type error. */
  query<Data, Variables extends AnyVariables, Given extends Variables>(
    operation: Operation<Data, Variables>,
    variables: Given & Declares<Variables, keyof Given>,
  ): Promise<Data>;
  relative(path: string): string;
  defaultRepo(): Promise<string>;
}

/** A tool that returns the text of an answer, and the commits that it describes. */
const textTool = <Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  answer: (args: Arguments<Shape>, asking: Asking) => Promise<Pick<TextFragment, "text" | "describes">>,
): Tool =>
  tool(name, description, shape, async (args, { request, standpoint }) => {
    const { repo, roots } = (await standpoint?.()) ?? { repo: null, roots: [] };
    const { text, describes } = await answer(args, {
      query: (operation, variables) => request(operation, { budget: BUDGET, ...variables }),
      relative: (path) => fromRoot(path, roots),
      defaultRepo: async () => repo ?? onlyRepo(request),
    });
    return `${text.trimEnd()}\nFrom ${renderStates(describes)}.`;
  });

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

const graphql = tool(
  "graphql",
  "Any other GraphQL query: symbol, callers, search, pack, plan, condense, unused, repositories. List them with { __schema { queryType { fields { name description } } } }.",
  { query: text, variables: z.record(text, z.unknown()).optional() },
  async ({ query, variables = {} }, { request }) => {
    checkReadOnly(query);
    const json = JSON.stringify(await request(query, variables));
    if (json.length <= MAX_JSON) return json;
    const message = `The result has ${json.length} characters, and the limit is ${MAX_JSON}. Select fewer fields, or page with \`first\` and \`after\`.`;
    throw new CodereachError("LIMIT_EXCEEDED", message);
  },
);

export const TOOLS: readonly Tool[] = [
  textTool(
    "ask",
    'Start here. Answers a request about the code with exact, line-numbered source: "where is X defined", "who calls X", "how does caching work", "what is in src/", "what did I change", a pasted traceback, or a change to plan. Never edits.',
    {
      request: text,
      ...scope,
      ...session,
      intent: z.enum(["SYMBOL", "TEXT", "SEMANTIC", "IMPACT", "STRUCTURE", "STATEFUL", "MUTATE"]).optional(),
    },
    async (args, { query }) => (await query(AskDocument, args)).ask,
  ),
  textTool(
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
    async (args, { query, relative }) => (await query(ReadDocument, { ...args, path: relative(args.path) })).read,
  ),
  textTool(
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
    async (args, { query, relative }) =>
      (await query(GrepTextDocument, { ...args, paths: args.paths?.map(relative) })).grep,
  ),
  textTool(
    "glob",
    "Lists the files that match a glob.",
    { pattern: text, ...scope },
    async (args, { query, relative }) =>
      (await query(GlobTextDocument, { ...args, pattern: relative(args.pattern) })).glob,
  ),
  textTool(
    "impact",
    "What depends on a target (a name, Class.method, path:line or a path), transitively, with call sites.",
    { target: text, depth: whole.optional(), ...scope },
    async (args, { query, relative }) => {
      const { impact } = await query(ImpactTextDocument, { ...args, target: relative(args.target) });
      // An unknown name is never an empty success, so a client sees it as an error.
      if (impact.caveats.some(({ code }) => code === "UNKNOWN_SYMBOL"))
        throw new CodereachError("UNKNOWN_SYMBOL", impact.text);
      return impact;
    },
  ),
  textTool(
    "review",
    "What a change breaks and reaches, and which tests to run. By default the uncommitted edits; or base to head; or a unified diff.",
    {
      repo: text.optional(),
      base: text.optional(),
      head: text.optional(),
      diff: text.optional(),
      budget: whole.optional(),
    },
    async (args, { query, defaultRepo }) =>
      (await query(ReviewTextDocument, { ...args, repo: args.repo ?? (await defaultRepo()) })).review,
  ),
  textTool(
    "verify_citations",
    "Checks each path:line citation in a text, with the names and quotes beside it.",
    { text, ...scope },
    async (args, { query }) => (await query(VerifyDocument, args)).verifyCitations,
  ),
  graphql,
];
