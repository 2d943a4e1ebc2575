import { inLibrary } from "../../linker/facts.js";
import {
  argsOf,
  type Foreign,
  foreignMember,
  isLibraryOnly,
  type Meaning,
  NO_VALUES,
  type Outside,
  UNKNOWN,
  UNRESOLVED,
  type Value,
} from "../../linker/values.js";
import { isCapitalised } from "../extract/context.js";
import type { RustLinker } from "./impls.js";
import { outsideOf } from "./names.js";
import { isProjection } from "./types.js";

/* What is known of values from crates without source. A result that may hold one of the repository's types has one unknown argument. */

export const foreign = (origin: Outside, role: Foreign["role"], args = NO_VALUES): Foreign => ({
  kind: "foreign",
  origin,
  name: origin.names.at(-1) ?? origin.package,
  role,
  args,
});

const marked = (values: readonly Value[]): readonly Value[] => (values.every(isLibraryOnly) ? NO_VALUES : [UNKNOWN]);

/** Something that was taken out of a foreign value, by iterating, indexing or a pattern. */
export const partOf = (value: Value): Value =>
  value.kind === "foreign" && value.origin ? foreign(value.origin, "result", marked([value])) : UNKNOWN;

function originOf(type: Value): Outside | null {
  if (type.kind === "foreign") return type.origin;
  if (type.kind === "instance") return inLibrary(type.decl) ? outsideOf(type.decl) : null;
  if (type.kind !== "native" || isProjection(type)) return null;
  return { ecosystem: "builtin", package: "std", names: [type.name.replace(/[{}]/g, "")] };
}

/** Methods that give their receiver, or what it wraps. A `Result` around a foreign type is not told from that type. */
const KEEPS_VALUE = /^(unwrap|expect|clone|to_owned|map_err|context|with_context)$/;

/** A member that no declaration provides. It is external unless the receiver may be a type of the repository. */
export function undeclaredMember(linker: RustLinker, receiver: Value, name: string): Meaning {
  const origin = originOf(receiver);
  const isDoubtful = receiver.kind === "foreign" && receiver.role === "result" && receiver.args.length > 0;
  if (!origin || (isDoubtful && linker.index.declaresMember(name))) return UNRESOLVED;
  const { value, targets } = foreignMember(origin, name);
  if (receiver.kind === "foreign" && KEEPS_VALUE.test(name)) return { value: { kind: "type", of: receiver }, targets };
  return { value: { ...(value as Foreign), args: marked(argsOf(receiver)) }, targets };
}

const CONSTRUCTOR = /^(new|default|from|open|(with|from|new)_\w+)$/;

/** By convention, `Type::new()` and `Type(x)` give a `Type`. */
export function foreignResult(callee: Foreign, args: readonly Value[], isMethod: boolean): Value {
  const { origin, name } = callee;
  if (!origin) return UNKNOWN;
  const owner = origin.names.at(-2) ?? "";
  if (!isMethod && isCapitalised(owner) && (CONSTRUCTOR.test(name) || isCapitalised(name))) {
    const held = args.length === 1 && name === "new" ? args : marked([...callee.args, ...args]);
    return foreign({ ...origin, names: origin.names.slice(0, -1) }, "instance", held);
  }
  if (!isMethod && isCapitalised(name)) return foreign(origin, "instance", args);
  return foreign(origin, "result", marked([...callee.args, ...args]));
}
