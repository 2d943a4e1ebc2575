import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { CodereachError, messageOf } from "@codereach/model";

const CAUSES: Record<string, string> = { ENOENT: "there is no such file", EISDIR: "it is a folder" };

/** The text of a file, or of standard input for "-" or no file. `ifNothing` says what to do when nothing is piped in. */
export async function readInput(file: string | undefined, ifNothing: string): Promise<string> {
  const piped = file === undefined || file === "-";
  if (piped && process.stdin.isTTY) throw new CodereachError("BAD_INPUT", ifNothing);
  try {
    const bytes = await (piped ? buffer(process.stdin) : readFile(file));
    // PowerShell redirects into UTF-16.
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
    return new TextDecoder(encoding ?? "utf-8").decode(bytes);
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
    throw new CodereachError("BAD_INPUT", `${piped ? "Standard input" : file} cannot be read: ${cause}.`);
  }
}
