import type { Decl, Expr } from "../../linker/facts.js";
import type { Token } from "../text/tokens.js";
import { BUILTIN_TYPES, isName, TAGS } from "../text/words.js";
import { placeOf, type Walk } from "./context.js";

/**
 * Records the uses in tokens that no grammar has seen, as far as the tokens alone show them. A name that may be a local,
 * a member or a part of a pasted name is left out.
 */
export function readLooseUses(w: Walk, tokens: readonly Token[], bound: ReadonlySet<string>): void {
  const { b } = w;
  const text = (index: number): string => tokens[index]?.text ?? "";
  const followsType = (index: number): boolean => {
    const previous = text(index - (text(index - 1) === "*" && /^[;=]$/.test(text(index + 1)) ? 2 : 1));
    return BUILTIN_TYPES.has(previous) || (isName(previous) && /^[;=,)[(]$/.test(text(index + 1)));
  };
  const declared = new Set(tokens.filter((_, index) => followsType(index)).map((token) => token.text));
  let qualifier: Expr | null = null;
  for (const [index, token] of tokens.entries()) {
    const [previous, name, next] = [text(index - 1), token.text, text(index + 1)];
    if (!isName(name)) continue;
    const at = { first: placeOf(w, token) };
    const isMember = previous === "." || previous === "->";
    const isOwn = bound.has(name) || previous === "##" || next === "##";
    const isLocal = declared.has(name) || (next !== "(" && w.localNames.has(name));
    let expr = b.unknown;
    if (isMember) expr = b.expr("field", name, b.unknown);
    else if (previous === "::") expr = b.expr("scoped", name, isName(text(index - 2)) ? qualifier : null);
    else if (!isOwn) expr = b.expr(TAGS.has(previous) ? "tag" : "name", name);
    qualifier = expr;
    if (isOwn || (isLocal && !isMember)) continue;
    // A macro's parameter may stand for any number of arguments.
    if (next === "(") b.use(b.expr("call", name, expr, [b.expr("spread")]), at, "CALLS");
    else if (b.scope.traits.includes("macro")) b.use(b.expr("alias", name, expr), at, "REFERENCES");
    // The argument of a macro need not name anything that exists.
    else if (!isMember) b.use(b.expr("loose", name, expr), at, "REFERENCES");
  }
}

/** For each token, the innermost symbol or namespace around it. */
export function ownersOfTokens({ b, extents }: Walk): Decl[] {
  const owners = new Array<Decl>(b.tree.tokens.length).fill(b.file);
  for (const [decl, { first, last }] of extents) owners.fill(decl, first, last);
  return owners;
}

/** Gives the uses in blanked code to the symbols around them. */
export function readUnparsed(w: Walk, owners: readonly Decl[]): void {
  const { b, prepared } = w;
  const titles = new Set([...prepared.heads.values()].flatMap(({ args }) => args.flat()));
  const runs: Token[][] = [];
  let previous = -2;
  for (const token of prepared.blanked.filter((it) => !titles.has(it))) {
    const place = placeOf(w, token);
    if (place === previous + 1 && owners[place] === owners[previous]) runs.at(-1)?.push(token);
    else runs.push([token]);
    previous = place;
  }
  for (const run of runs) {
    const owner = owners[placeOf(w, run[0])] ?? b.file;
    b.within(owner, () => readLooseUses(w, run, new Set([owner.name])));
  }
}
