import type { LibraryRules, Supplier } from "../folding/library.js";
import { itemsOf, openIn, partsOf, textsOf, type Value } from "../folding/values.js";

const isPath = (value: Value): boolean => partsOf(value).some((part) => typeof part === "string" && part.includes("/"));

/** Only a table that holds a path is followed. In others, a parameter fills one segment, often with a bad value. */
const column: Supplier = (call, parameter) => {
  const names = textsOf(call.argument(0, "argnames")).flatMap((list) => list.match(/\w+/g) ?? []);
  const index = names.indexOf(parameter);
  if (index < 0 || call.keywords.has("indirect")) return undefined;
  const rows = call.argument(1, "argvalues");
  if (!itemsOf(rows).some(isPath)) return undefined;
  const row = call.folder.element(rows, call.site.id, call.scope);
  if (names.length === 1) return row;
  return (row.kind === "list" && row.items[index]) || { kind: "unknown", open: openIn(row) };
};

/** pytest's tables of cases, each row of which counts as a turn of a loop. */
export const parametrized: Pick<LibraryRules, "supplies" | "returns"> = {
  supplies: { "pypi:pytest:#mark.parametrize": column },
  returns: {
    "pypi:pytest:#param": (call) => (call.args.length === 1 ? call.argument(0) : { kind: "list", items: call.args }),
  },
};
