import type { Syntax } from "./syntax.js";

export * from "./syntax.js";

/** What the rest of codereach may know of a language. Loading a profile loads no parser. */
export interface Profile {
  /** As `FileRow.language` holds it. */
  id: string;
  /** As people write it. */
  name: string;
  /** Of its source files, each with its dot. */
  extensions: readonly string[];
  /** Without it, all of a file counts as code, and nothing in it can be renamed. */
  syntax?: Syntax;
}
