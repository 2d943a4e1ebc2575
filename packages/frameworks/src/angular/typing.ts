import type { CallSite } from "../folding/code.js";
import type { Project } from "../framework.js";
import { elementsOf, instancesOf, listOf, type Type, type Types, type TypingRules } from "../typing/type.js";
import { typerOf } from "../typing/typer.js";

const SIGNAL = "npm:@angular/core:#Signal";
const STREAM = "npm:rxjs:#Observable";
const STREAMS = /^npm:rxjs:#(?:Observable|\w*Subject)$/;
const LISTS = /^builtin:ecmascript:#(?:Readonly)?(?:Array|Set)$|^npm:@angular\/core:#QueryList$/;
const MAKES_SIGNAL = /^npm:@angular\/core:#(?:signal|computed|linkedSignal|input|model|viewChild)(?:\.required)?$/;
const KEEPS_TYPE = /\.(?:asReadonly|asObservable|filter|slice|sort|toSorted|reverse)$/;

const holding = (name: string, holds: Types): Types => [{ kind: "outside", name, holds }];

const isSignal = (type: Type): boolean => type.kind === "outside" && type.name === SIGNAL;

/** What a signal or a stream is made to hold: its type argument, or else what its first argument is or computes. */
function contentOf(project: Project, { fact: { callee, args }, file }: CallSite): Types {
  const typer = typerOf(project);
  const [written] = (callee.kind === "outside" && callee.typeArguments) || [];
  if (written) return typer.annotation(written, file);
  const [first] = args;
  if (first?.kind !== "function") return instancesOf(typer.of(first, file));
  return file.functions[first.index]?.fact.returns.flatMap((term) => typer.of(term, file)) ?? [];
}

/** The types of a component's members, as far as its template needs them. */
export const typing: TypingRules = {
  annotation(name, [holds = []]) {
    if (/^npm:@angular\/core:#\w*Signal$/.test(name)) return holding(SIGNAL, holds);
    if (STREAMS.test(name) || name === "builtin:ecmascript:#Promise") return holding(STREAM, holds);
    return LISTS.test(name) ? listOf(holds) : undefined;
  },
  result(callee, [first], project, site) {
    if (callee.kind !== "outside") return undefined;
    const { name, self } = callee;
    if (isSignal(callee)) return callee.holds ?? [];
    if (self?.kind === "outside" && self.holds && KEEPS_TYPE.test(name)) return [self];
    if (name === "npm:@angular/core:#inject") return instancesOf(first?.() ?? []);
    if (name === "npm:@angular/core:#rxjs-interop.toSignal") return holding(SIGNAL, elementsOf(first?.() ?? []));
    if (site && MAKES_SIGNAL.test(name)) return holding(SIGNAL, contentOf(project, site));
    return site && STREAMS.test(name) ? holding(STREAM, contentOf(project, site)) : undefined;
  },
};
