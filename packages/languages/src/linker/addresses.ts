import { formatKey, keyOfSymbol, packageAt } from "@codereach/model";
import { unitOf } from "./facts.js";
import type { Linker } from "./linker.js";
import { isDecl, type Outside, type Target } from "./values.js";

/** A symbol's id, or an external key. */
export interface Address {
  resolution: "resolved" | "external";
  to: string;
}

const outside = ({ ecosystem, package: name, names }: Outside): Address => ({
  resolution: "external",
  to: formatKey({ ecosystem, package: name, path: "", segments: names.map((name) => ({ name })) }),
});

/** Keys are costly to format, and both edges and facts ask for them. */
const known = new WeakMap<Target, Address>();

/** How rows name a target. Undefined for a declaration that is no symbol, or that its package does not offer. */
export function addressOf<Index>(linker: Linker<Index>, target: Target): Address | undefined {
  if (!isDecl(target) || unitOf(target).place === "library") {
    if (!known.has(target)) known.set(target, outside(isDecl(target) ? linker.originOf(target) : target));
    return known.get(target);
  }
  const symbol = target.standIn ?? target;
  if (!symbol.visible) return undefined;
  const { place, repo, path } = unitOf(symbol);
  if (place === "own") return { resolution: "resolved", to: symbol.id };
  const provided = packageAt(linker.program.provides.get(repo) ?? [], path);
  const key = provided && keyOfSymbol(symbol.id, provided);
  return key ? { resolution: "external", to: key } : undefined;
}
