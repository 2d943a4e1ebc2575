import type { FileFacts, Lines, SymbolRow } from "@codereach/model";
import { firstArgument, type Idiom, type Idioms, itsReceiver, joined } from "../../facts/idioms.js";
import { Places } from "../../facts/places.js";
import { resolveDraft } from "../../facts/resolve.js";
import type { Lookup } from "../../facts/terms.js";
import type { Attempt } from "../link/edges.js";
import type { Source } from "../project/sources.js";
import { DECLARATIONS } from "./declarations.js";
import { NodeDrafter } from "./node-drafter.js";
import { STATEMENTS } from "./statements.js";
import { VALUES } from "./values.js";

const concat: Idiom = ({ receiver, args }) => receiver && { kind: "concat", parts: [receiver, ...args] };

const join: Idiom = ({ receiver, args }) => joined(receiver, args[0]);

const IDIOMS: Idioms = {
  environment: { key: "builtin:node:#NodeJS.Process.env", byName: true },
  methods: { concat, join },
  calls: {
    "builtin:ecmascript:#String": firstArgument,
    "builtin:ecmascript:#String.concat": concat,
    "builtin:ecmascript:#String.toString": itsReceiver,
    "builtin:ecmascript:#ObjectConstructor.freeze": firstArgument,
  },
};

const READERS = { ...VALUES, ...STATEMENTS, ...DECLARATIONS };

/** Reads the syntax alone. Names lead where the linking of the file's edges found them to, so the checker is not asked. */
export function frameworkFacts(
  source: Source,
  lines: Lines,
  symbols: readonly SymbolRow[],
  reached: NonNullable<Attempt["reached"]>,
): FileFacts {
  const d = new NodeDrafter(source, lines, READERS);
  d.block(() => d.read(source.file));
  const lookup: Lookup = (offset) => {
    const target = reached.get(offset);
    if (!target || target.resolution === "unresolved") return undefined;
    return target.resolution === "resolved" ? { id: target.to } : { key: target.to };
  };
  const passive = new Set(source.outline.declarations.filter(({ main }) => main.passive).map(({ id }) => id));
  return resolveDraft(d.file, new Places(d.file.lineLengths, symbols, passive), lookup, IDIOMS);
}
