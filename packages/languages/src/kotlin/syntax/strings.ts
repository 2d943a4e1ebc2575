import type { Syntax } from "../../linker/syntax.js";

/** The name that starts a part of a string, if the part before is the `$` of a template. The grammar leaves it as text. */
export const templateName = (parts: readonly Syntax[], index: number): string | undefined =>
  parts[index - 1]?.text === "$" ? /^[\p{L}_][\p{L}\p{Nd}_]*/u.exec(parts[index]?.text ?? "")?.[0] : undefined;
