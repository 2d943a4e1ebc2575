import { Lines } from "@codereach/model";
import type { Tree, TreeNode } from "../runtimes.js";
import type { Grammar } from "../syntax.js";

/** Offsets of text that the parser skipped or misread; empty where it made up a token. */
export interface Fault {
  start: number;
  end: number;
}

interface Attempt {
  text: string;
  tree: Tree;
  faults: Fault[];
}

/**
 * Each try parses the file again, so all of them together may read this many characters. No link depends on a language
 * that is only outlined, and its faults are more often a dialect than one broken line.
 */
const MAX_CHARACTERS = { linked: 1_500_000, outlined: 100_000 };
const MAX_TRIES = 40;

/** Nodes in which the parser joins a broken line to the next, and takes the two for one statement. */
const JOINING = /_(expression|splat|operator)$|^(call|local_variable_declaration)$/;
const MAX_JOINED_LINES = 6;

function faultAt(node: TreeNode, parent: TreeNode | null): Fault {
  const lines = parent && JOINING.test(parent.type) ? parent.endPosition.row - parent.startPosition.row + 1 : 1;
  const { startIndex, endIndex } = parent && lines > 1 && lines <= MAX_JOINED_LINES ? parent : node;
  return { start: startIndex, end: endIndex };
}

/** A walk that knows each node's parent: a query, and asking a node for its parent, take quadratic time on broken text. */
export function faultsOf({ rootNode }: Tree): Fault[] {
  if (!rootNode.hasError) return [];
  const faults: Fault[] = [];
  const pending: [node: TreeNode, parent: TreeNode | null][] = [[rootNode, null]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, parent] = next;
    if (node.isError || node.isMissing) faults.push(faultAt(node, parent));
    for (const child of node.children.toReversed()) if (child.hasError || child.isError) pending.push([child, node]);
  }
  // A made-up token that has no name in the grammar is no node.
  return faults.length > 0 ? faults.sort((a, b) => a.start - b.start) : [{ start: 0, end: 0 }];
}

const damageOf = (faults: readonly Fault[]): number => faults.reduce((sum, { start, end }) => sum + 1 + end - start, 0);

const BLOCK_BRACE = /^\s*[{}]|[{}][\s;,)]*($|\/[/*])/;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Lines that may hold the cause of a fault, the likeliest first: those whose brackets or quotes do not pair up. */
function suspects(lines: Lines, { start, end }: Fault): number[] {
  const first = lines.positionAt(start).line;
  const last = lines.positionAt(end).line;
  const all = Array.from({ length: last - first + 2 }, (_, index) => first - 1 + index).filter(
    (line) => line > 0 && /[^\s{}]/.test(lines.line(line)),
  );
  const odd = all.filter((line) => {
    const text = lines.line(line).trimEnd();
    const unpaired = count(text, /[([]/g) !== count(text, /[)\]]/g) && !/[([,]$|^\s*[)\]}]/.test(text);
    return unpaired || count(text, /"/g) % 2 === 1 || /[.=]$|[.=(,] *;$/.test(text);
  });
  return [...new Set([...odd, ...all.filter((line) => line >= first).slice(0, 2), ...all.slice(-1), ...all])];
}

/**
 * tree-sitter may give up on a whole class over one unclosed bracket. While a fault spans lines, this blanks the one
 * line without which the file parses best. Offsets stay as they were, and so do braces that delimit blocks.
 */
export function repair(original: Attempt, parse: (text: string) => Tree | null, { indented, tags }: Grammar): Tree {
  let best = original;
  let tries = Math.min(MAX_TRIES, Math.floor(MAX_CHARACTERS[tags ? "outlined" : "linked"] / original.text.length));
  for (let current: Attempt | undefined; current !== best; ) {
    current = best;
    const { text, faults } = current;
    const wide = faults.find(({ start, end }) => text.slice(start, end).trim().includes("\n"));
    if (!wide) break;
    const lines = new Lines(text);
    const goal = damageOf(faults.filter(({ start }) => start < wide.start || start > wide.end));
    for (const line of suspects(lines, wide)) {
      if (tries-- <= 0 || damageOf(best.faults) <= goal) break;
      const from = lines.offsetOf(line);
      const written = lines.line(line);
      const keepsBraces = !indented && BLOCK_BRACE.test(written) && count(written, /\{/g) !== count(written, /\}/g);
      const blank = written.replace(keepsBraces ? /[^{}]/g : /./g, " ");
      const blanked = text.slice(0, from) + blank + text.slice(from + blank.length);
      const tree = parse(blanked);
      const left = tree ? faultsOf(tree) : faults;
      // The line where the fault begins is broken anyway, so losing it costs nothing.
      const cost = line === lines.positionAt(wide.start).line && damageOf(left) <= goal ? 0 : written.trim().length;
      if (tree && damageOf(left) + cost < damageOf(best.faults)) best = { text: blanked, tree, faults: left };
    }
  }
  return best.tree;
}
