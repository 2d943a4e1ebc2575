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

/** Those of the declarations in the library's table. */
const known = new WeakMap<Target, Address>();

/** How rows name a target. Undefined for a declaration that is no symbol, or that its package does not offer. */
export function addressOf<Index>(linker: Linker<Index>, target: Target): Address | undefined {
  if (!isDecl(target)) return outside(target);
  if (unitOf(target).place === "library") {
    const address = known.get(target) ?? outside(linker.originOf(target));
    known.set(target, address);
    return address;
  }
  const symbol = target.standIn ?? target;
  if (!symbol.visible) return undefined;
  const { place, repo, path } = unitOf(symbol);
  if (place === "own") return { resolution: "resolved", to: symbol.id };
  const provided = packageAt(linker.program.provides.get(repo) ?? [], path);
  const key = provided && keyOfSymbol(symbol.id, provided);
  return key ? { resolution: "external", to: key } : undefined;
}
