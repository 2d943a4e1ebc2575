import { ContextDocument, type ContextQueryVariables, PackDocument, ReadDocument } from "@codereach/operations";
import { type Flags, queryCommand } from "../query-command.js";
import { addBudget, addPaths, addSession, type PathOptions } from "./options.js";
import { fromHere, globFromRoot } from "./paths.js";
import { renderText } from "./text.js";

export const contextCommand = queryCommand({
  usage: "context <task...>",
  description: "show the code that a task needs, within a token budget",
  configure: (command) => addSession(addPaths(addBudget(command, 2000))),
  operation: ContextDocument,
  variables: (
    words,
    { budget, path, session, afresh, json = false }: Flags<ContextQueryVariables, PathOptions>,
    client,
  ) => ({
    task: words.join(" "),
    budget,
    paths: path?.map((glob) => globFromRoot(glob, client)),
    session,
    afresh,
    json,
  }),
  render: ({ context }, style) => renderText(context, style),
});

export const readCommand = queryCommand({
  usage: "read <path>",
  description: "show a file, or lines of it as path:10-40; a long file gives its outline",
  configure: (command) =>
    addSession(addBudget(command, 4000))
      .option("--purpose <words>", "what you are after, which chooses the parts of a long file")
      .addHelpText("after", "\nLines: path:12 is one line, path:12-40 a range, and path:12- reads on from line 12."),
  operation: ReadDocument,
  variables([target = ""], { budget, purpose, session, afresh, json = false }) {
    const [range = "", first, dash, last] = /:(\d{1,9})(?:(-)(\d{1,9})?)?$/.exec(target) ?? [];
    const end = dash ? last : first;
    const lines = { startLine: first ? Number(first) : undefined, endLine: end ? Number(end) : undefined };
    return {
      path: fromHere(target.slice(0, target.length - range.length)),
      ...lines,
      budget,
      purpose,
      session,
      afresh,
      json,
    };
  },
  render: ({ read }, style) => renderText(read, style),
});

export const packCommand = queryCommand({
  usage: "pack [path]",
  description: "write a repository or a folder as one document, within a token budget",
  configure: (command) => addBudget(command, 8000),
  operation: PackDocument,
  variables: ([path], { budget, json = false }) => ({ path: path && fromHere(path), budget, json }),
  render: ({ pack }, style) => renderText(pack, style),
});
