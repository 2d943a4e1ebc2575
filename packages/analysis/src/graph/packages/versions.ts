import { ecosystemOf } from "@codereach/languages";
import type { Ecosystem } from "@codereach/model";

/** Whether a requirement certainly leaves a version out. What cannot be read excludes nothing. */
export const excludes = (ecosystem: Ecosystem, range: string | null, version: string | null): boolean =>
  Boolean(range && version && ecosystemOf(ecosystem)?.excludes?.(range, version));
