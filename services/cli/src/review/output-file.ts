import { writeFile } from "node:fs/promises";
import { CodereachError, messageOf } from "@codereach/model";

export async function writeOutput(path: string, text: string): Promise<void> {
  await writeFile(path, text.endsWith("\n") ? text : `${text}\n`).catch((cause: unknown) => {
    throw new CodereachError("BAD_INPUT", `${path} cannot be written (${messageOf(cause)}). Choose another --output.`);
  });
}
