import { readFile, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { CodereachError, messageOf } from "@codereach/model";

/** A diff from a file, or from stdin for "-". PowerShell's `>` saves one as UTF-16. */
export async function readDiff(path: string): Promise<string> {
  const bytes = await (path === "-" ? buffer(process.stdin) : readFile(path)).catch((cause: unknown) => {
    throw new CodereachError("BAD_INPUT", `The diff ${path} cannot be read (${messageOf(cause)}). Give a file, or - for stdin.`);
  });
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
}

export async function writeOutput(path: string, text: string): Promise<void> {
  await writeFile(path, text.endsWith("\n") ? text : `${text}\n`).catch((cause: unknown) => {
    throw new CodereachError("BAD_INPUT", `${path} cannot be written (${messageOf(cause)}). Choose another --output.`);
  });
}
