import { print, printJson } from "../terminal.js";
import { type ConnectionOptions, withConnection } from "./connection.js";

const REMOVE = "mutation Remove($name: String!) { removeRepository(name: $name) }";

export function runRemove(name: string, options: ConnectionOptions & { json?: boolean }): Promise<void> {
  return withConnection(options, async (connection) => {
    const data = await connection.request(REMOVE, { name });
    await (options.json ? printJson(data) : print(`Removed ${name} from the index. Its source was not touched.`));
  });
}
