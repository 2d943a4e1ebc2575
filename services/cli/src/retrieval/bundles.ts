import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import type { Caveat } from "@codereach/model";
import { renderCaveats, renderStates, type ShownState } from "@codereach/reports/caveats";
import type { Style } from "@codereach/reports/style";
import { type QueryOptions, queryCommand, RESULT_FIELDS, SCOPE_ARGUMENTS, SCOPE_VARIABLES } from "../query-command.js";
import { tell } from "../terminal.js";
import { addBudget, addPaths, addSession, type SessionOptions } from "./options.js";

export interface Text {
  text: string;
  /** Absent from an answer that is about no repository. */
  describes?: ShownState[];
  caveats: Caveat[];
}

const SLICE_FIELDS = "tokens slices { repo commit path startLine endLine text }";

/** Counting tokens loads the tokenizer, which a short answer can do without. */
export const textFields = ({ json }: QueryOptions): string => `text ${json ? SLICE_FIELDS : ""} ${RESULT_FIELDS}`;

/** On stderr, since stdout is piped on as source or as a list. */
export function tellNotes(caveats: readonly Caveat[], describes: readonly ShownState[] = []): void {
  if (caveats.length > 0) tell(renderCaveats(caveats));
  if (describes.length > 0) tell(`From ${renderStates(describes)}.`);
}

/** The text alone goes to stdout, so that what is piped on keeps to the budget. */
export function renderText({ text, caveats, describes }: Text, style: Style): string {
  const unsaid = caveats.filter(({ message }) => !text.includes(message));
  tellNotes(unsaid, describes);
  return text.replace(/^(## .*)|^(\d+(?=\t)|\d+(?:-\d+)?(?= ))/gm, (piece, heading) =>
    heading ? style.path(piece) : style.faint(piece),
  );
}

/** An absolute path as seen from the current folder, from where the index resolves it. */
function fromHere(path: string): string {
  if (!isAbsolute(path)) return path;
  const real = existsSync(dirname(path)) ? join(realpathSync(dirname(path)), relative(dirname(path), path)) : path;
  return `./${relative(process.cwd(), real).replaceAll(sep, "/")}`.replace(/^\.\/(?=\.\.(?:\/|$))/, "");
}

export const contextCommand = queryCommand<{ context: Text }, { budget: number; path?: string[] } & SessionOptions>({
  usage: "context <task...>",
  description: "show the code that a task needs, within a token budget",
  configure: (command) => addSession(addPaths(addBudget(command, 2000))),
  query: (options) => `query (
    $task: String!, $budget: Int, $paths: [String!], $session: ID, $afresh: Boolean, ${SCOPE_VARIABLES}
  ) {
    context(task: $task, budget: $budget, paths: $paths, session: $session, afresh: $afresh, ${SCOPE_ARGUMENTS}) {
      intent decidedBy ${textFields(options)} } }`,
  variables: (words, { budget, path, session, afresh }) => ({
    task: words.join(" "),
    budget,
    paths: path,
    session,
    afresh,
  }),
  render: ({ context }, style) => renderText(context, style),
});

export const readCommand = queryCommand<{ read: Text }, { budget: number; purpose?: string } & SessionOptions>({
  usage: "read <path>",
  description: "show a file, or lines of it as path:10-40; a long file gives its outline",
  configure: (command) =>
    addSession(addBudget(command, 4000))
      .option("--purpose <words>", "what you are after, which chooses the parts of a long file")
      .addHelpText("after", "\nLines: path:12 is one line, path:12-40 a range, and path:12- reads on from line 12."),
  query: (options) => `query (
    $path: String!, $startLine: Int, $endLine: Int, $purpose: String, $budget: Int, $session: ID, $afresh: Boolean,
    ${SCOPE_VARIABLES}
  ) {
    read(
      path: $path, startLine: $startLine, endLine: $endLine, purpose: $purpose, budget: $budget, session: $session,
      afresh: $afresh, ${SCOPE_ARGUMENTS}
    ) { file { repo path lines } complete nextLine ${textFields(options)} } }`,
  variables([target = ""], { budget, purpose, session, afresh }) {
    const [range = "", first, dash, last] = /:(\d{1,9})(?:(-)(\d{1,9})?)?$/.exec(target) ?? [];
    const end = dash ? last : first;
    const lines = { startLine: first && Number(first), endLine: end && Number(end) };
    return {
      path: fromHere(target.slice(0, target.length - range.length)),
      ...lines,
      budget,
      purpose,
      session,
      afresh,
    };
  },
  render: ({ read }, style) => renderText(read, style),
});

export const packCommand = queryCommand<{ pack: Text }, { budget: number }>({
  usage: "pack [path]",
  description: "write a repository or a folder as one document, within a token budget",
  configure: (command) => addBudget(command, 8000),
  query: (options) => `query ($path: String, $budget: Int, ${SCOPE_VARIABLES}) {
    pack(path: $path, budget: $budget, ${SCOPE_ARGUMENTS}) { ${textFields(options)} } }`,
  variables: ([path], { budget }) => ({ path: path && fromHere(path), budget }),
  render: ({ pack }, style) => renderText(pack, style),
});
