import { ExportDocument, type ExportKind, type ExportQuery } from "@codereach/operations";
import { renderCaveats } from "@codereach/reports/caveats";
import { Command } from "commander";
import { addScopeOptions } from "../options.js";
import { type QueryOptions, scopeVariables, withClient } from "../query-command.js";
import { forStdout, print, tell } from "../terminal.js";

function exportOf(kind: ExportKind, description: string): Command {
  return addScopeOptions(new Command(kind.toLowerCase()).description(description)).action((options: QueryOptions) =>
    withClient(options, async (client) => {
      const variables = { ...scopeVariables(client, options), kind };
      let after: string | null = null;
      do {
        const { export: page }: ExportQuery = await client.request(ExportDocument, { ...variables, after });
        if (after === null && page.caveats.length > 0) tell(renderCaveats(page.caveats));
        await print(forStdout(page.text));
        after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
      } while (after !== null);
    }),
  );
}

export const exportCommand = new Command("export")
  .description("write a repository's calls, its endpoints or its whole graph as JSON Lines")
  .addCommand(exportOf("CALLS", "each resolved call: {file, line, name, toRepo, toFile, toLine, toEndLine}"))
  .addCommand(exportOf("ENDPOINTS", "each route and its handler: {kind, method, path, file, line, endLine}"))
  .addCommand(exportOf("GRAPH", "each file, symbol, edge and key, sorted"));
