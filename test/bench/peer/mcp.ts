import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Env } from "../support/command.js";

export interface Program {
  command: string;
  args: string[];
  env: Env;
  cwd: string;
}

export type CallTool = (name: string, input: Record<string, unknown>) => Promise<string>;

/** Runs an MCP server over stdio for as long as some work takes. A tool's failure is thrown. */
export async function withMcp<T>(server: Program, work: (call: CallTool, pid: number) => Promise<T>): Promise<T> {
  const transport = new StdioClientTransport({
    ...server,
    env: server.env as Record<string, string>,
    stderr: "ignore",
  });
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(transport);
  try {
    return await work(async (name, input) => {
      const { content, isError } = await client.callTool({ name, arguments: input });
      const text = (content as { text: string }[]).map((part) => part.text).join("\n");
      if (isError) throw new Error(`${name} ${JSON.stringify(input)} failed: ${text}`);
      return text;
    }, transport.pid!);
  } finally {
    await client.close();
  }
}
