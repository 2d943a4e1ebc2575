import type { Syntax, SyntaxTree } from "../../linker/syntax.js";
import { endOf, type Token } from "../text/tokens.js";

/**
 * Puts the tokens that were blanked back among those of the tree, so that they count in hashes and signatures, and can be
 * places of symbols and uses. Gives the index of each.
 */
export function restoreTokens(tree: SyntaxTree, blanked: readonly Token[]): Map<Token, number> {
  const sorted = blanked.toSorted((a, b) => a.start - b.start);
  const { tokens, starts, ends } = tree;
  Object.assign(tree, { tokens: [], starts: [], ends: [] });
  const add = (text: string, start: number, end: number): number => {
    tree.starts.push(start);
    tree.ends.push(end);
    return tree.tokens.push(text) - 1;
  };
  const restored = new Map<Token, number>();
  const restoreUpTo = (offset: number): void => {
    for (let token = sorted[restored.size]; token && token.start < offset; token = sorted[restored.size]) {
      restored.set(token, add(token.text, token.start, endOf(token)));
    }
  };
  const moved = tokens.map((text, index) => {
    restoreUpTo(starts[index] ?? 0);
    return add(text, starts[index] ?? 0, ends[index] ?? 0);
  });
  restoreUpTo(Infinity);

  const move = (node: Syntax): void => {
    const first = moved[node.first] ?? tree.tokens.length;
    node.last = node.last > node.first ? (moved[node.last - 1] ?? 0) + 1 : first;
    node.first = first;
    for (const child of node.children) move(child);
  };
  for (const child of tree.root.children) move(child);
  tree.root.last = tree.tokens.length;
  return restored;
}
