import type { FactsBuilder, Locals } from "../linker/builder.js";
import type { Expr } from "../linker/facts.js";

/** The state of a walk over one Go file. */
export interface Walk {
  b: FactsBuilder;
  locals: Locals;
  /** Imports by the name that they most likely bind. */
  imports: Map<string, Expr>;
  /** The imports without a name of their own, and whether some name in the file was matched with each. */
  matched: Map<Expr, boolean>;
  /** Names that the file calls as `x.name(…)`. */
  called: Set<string>;
}

export const isExported = (name: string): boolean => /^\p{Lu}/u.test(name);

/** The name that a package has by convention. The linker prefers its real name, where it has the source. */
export function conventionalName(importPath: string): string {
  const last =
    importPath
      .replace(/[/.]v\d+$/, "")
      .split("/")
      .at(-1) ?? "";
  return last.replace(/^go-|[-.]go$/g, "").replace(/[-.]/g, "");
}
