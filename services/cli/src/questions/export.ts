import type { Caveat } from "@codereach/model";
import { renderCaveats } from "@codereach/reports/caveats";
import { Command } from "commander";
import { addScopeOptions } from "../options.js";
import type { Connection } from "../paging.js";
import { type QueryOptions, SCOPE_ARGUMENTS, SCOPE_VARIABLES, scopeVariables, withClient } from "../query-command.js";
import { forStdout, print, tell } from "../terminal.js";

const QUERY = `query Export($kind: ExportKind!, $after: String, ${SCOPE_VARIABLES}) {
  export(kind: $kind, after: $after, ${SCOPE_ARGUMENTS}) {
    text caveats { code message } pageInfo { hasNextPage endCursor }
  }
}`;

interface Page {
  export: { text: string; caveats: Caveat[]; pageInfo: Connection["pageInfo"] };
}

function exportOf(name: string, description: string): Command {
  return addScopeOptions(new Command(name).description(description)).action((options: QueryOptions) =>
    withClient(options, async (client) => {
      const variables = { ...scopeVariables(client, options), kind: name.toUpperCase() };
      let after: string | null = null;
      do {
        const { export: page }: Page = await client.request<Page>(QUERY, { ...variables, after });
        if (after === null && page.caveats.length > 0) tell(renderCaveats(page.caveats));
        await print(forStdout(page.text));
        after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
      } while (after !== null);
    }),
  );
}

export const exportCommand = new Command("export")
  .description("write a repository's calls or its whole graph as JSON Lines")
  .addCommand(exportOf("calls", "each resolved call: {file, line, name, toRepo, toFile, toLine, toEndLine}"))
  .addCommand(exportOf("graph", "each file, symbol and edge, sorted"));
