import { queryCommand, SCOPE_ARGUMENTS, SCOPE_VARIABLES } from "../query-command.js";
import { addBudget, addPaths, addSession, type SessionOptions } from "./options.js";
import { fromHere, globFromRoot } from "./paths.js";
import { renderText, type Text, textFields } from "./text.js";

export const contextCommand = queryCommand<{ context: Text }, { budget: number; path?: string[] } & SessionOptions>({
  usage: "context <task...>",
  description: "show the code that a task needs, within a token budget",
  configure: (command) => addSession(addPaths(addBudget(command, 2000))),
  query: (options) => `query (
    $task: String!, $budget: Int, $paths: [String!], $session: ID, $afresh: Boolean, ${SCOPE_VARIABLES}
  ) {
    context(task: $task, budget: $budget, paths: $paths, session: $session, afresh: $afresh, ${SCOPE_ARGUMENTS}) {
      intent decidedBy ${textFields(options)} } }`,
  variables: (words, { budget, path, session, afresh }, client) => ({
    task: words.join(" "),
    budget,
    paths: path?.map((glob) => globFromRoot(glob, client)),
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
