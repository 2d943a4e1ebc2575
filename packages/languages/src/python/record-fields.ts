import { allMembers, type Decl, type Expr } from "../linker/facts.js";
import type { Span } from "../linker/syntax.js";
import { type Meaning, optionsOf, UNKNOWN, unnamed } from "../linker/values.js";
import type { Walk } from "./frames.js";
import type { PythonLinker } from "./modules.js";

export const isRecordField = ({ traits }: Decl): boolean => traits.includes("record");

/** Records the fields of a dataclass that a call uses without their names: those that it fills, or all that it reads. */
export function useRecordFields({ b }: Walk, name: string, callee: Expr, args: readonly Expr[], at: Span): void {
  const given = args.filter(({ op }) => op !== "named");
  const [first] = given;
  if (!first) return;
  if (/^(?:asdict|astuple|fields)$/.test(name)) b.use(b.expr("fields", name, first), at, "REFERENCES", "implicit");
  else if (/^(?:_?\p{Lu}|cls$)/u.test(name)) {
    const count = given.some(({ op }) => op === "spread") ? [] : [b.constant("unknown", String(given.length))];
    b.use(b.expr("fields", name, callee, count), at, "REFERENCES", "implicit");
  }
}

export function recordFields(linker: PythonLinker, { of, args: [count] }: Expr): Meaning {
  const targets = optionsOf(linker.value(of)).flatMap((option) => {
    const record = linker.concrete(option.kind === "type" ? option.of : option);
    if (record.kind !== "instance" || !record.decl.traits.includes("dataclass")) return [];
    const declared = linker
      .lineage(record.decl)
      .toReversed()
      .flatMap((type) => (type.kind === "instance" ? allMembers(type.decl).filter(isRecordField) : []));
    // A field that a subclass declares again keeps its position.
    return [...new Map(declared.map((field) => [field.name, field])).values()].slice(0, count && Number(count.name));
  });
  return targets.length > 0 ? { value: UNKNOWN, targets } : unnamed(UNKNOWN);
}
