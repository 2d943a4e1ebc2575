import { RemoveRepositoryDocument } from "@codereach/operations";
import { print, printJson } from "../terminal.js";
import { type ConnectionOptions, withConnection } from "./connection.js";

export function runRemove(name: string, options: ConnectionOptions & { json?: boolean }): Promise<void> {
  return withConnection(options, async (connection) => {
    const data = await connection.request(RemoveRepositoryDocument, { name });
    await (options.json ? printJson(data) : print(`Removed ${name} from the index. Its source was not touched.`));
  });
}
