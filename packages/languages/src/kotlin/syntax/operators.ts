import { childOf, type Syntax, type SyntaxTree, span } from "../../linker/syntax.js";
import { allOf, newNode } from "./nodes.js";

/*
 * The grammar groups operators wrongly without any error: `!a.b()` as `(!a).b()`, `x to f<T>(y)` as a call of `x to f`,
 * and `f<T>(y)` as two comparisons. So each expression is flattened, and grouped again by the language's precedence.
 *
 * The nodes that result are `call` (see `partsOfCall`), `member` and `reference` (a qualifier and a name), `index`, and
 * `prefix`, `postfix` and `binary`, whose text is their operator. An infix call becomes a `call`.
 */

type Item =
  | { kind: "operand" | "prefix"; node: Syntax }
  /** A construct such as `return`, whose last part takes all that follows. */
  | { kind: "open"; node: Syntax }
  | { kind: "infix"; node: Syntax }
  /** Has the parts of its node that follow the operand. */
  | { kind: "suffix"; node: Syntax };

const LEVELS = [
  "||",
  "&&",
  "== != === !==",
  "< > <= >=",
  "in !in is !is",
  "?:",
  "",
  ".. ..<",
  "+ -",
  "* / %",
  "as as?",
];
const PRECEDENCE = new Map(LEVELS.flatMap((level, index) => level.split(" ").map((operator) => [operator, index])));

const INFIX = /^(binary|in|is|as|range|infix)_expression$/;
const OPEN = /^((if|return|throw|annotated|labeled|spread)_expression|assignment)$/;
const CHAINED = /^((binary|in|is|as|range|infix|unary|navigation|call|index)_expression|callable_reference)$/;

export const isChain = ({ type }: Syntax): boolean => CHAINED.test(type);

/** `a.b.c`, which the grammar took for a type. */
export function pathOf(type: Syntax): Syntax {
  const [first = type, ...names] = allOf(type, "identifier");
  return names.reduce((of, name) => newNode("member", span(of.first, name.last), [of, name]), first);
}

function namesIn(node: Syntax): Syntax[] {
  return node.type === "member" ? node.children.flatMap(namesIn) : [node];
}

export class Regrouper {
  readonly #tree: SyntaxTree;
  readonly #reshape: (node: Syntax) => Syntax;
  #items: Item[] = [];
  #at = 0;

  constructor(tree: SyntaxTree, reshape: (node: Syntax) => Syntax) {
    this.#tree = tree;
    this.#reshape = reshape;
  }

  regroup(node: Syntax): Syntax {
    const items: Item[] = [];
    this.#flatten(node, items);
    [this.#items, this.#at] = [items, 0];
    return { ...this.#expression(0), field: node.field };
  }

  #between(left: Syntax, right: Syntax): string {
    const { tokens } = this.#tree;
    return tokens.slice(left.last, right.first).join("");
  }

  #flatten(node: Syntax, items: Item[]): void {
    const { type, children } = node;
    const [head, tail] = [children[0], children.at(-1)];
    const suffix = (made: string, parts: Syntax[], text = ""): void =>
      void items.push({ kind: "suffix", node: newNode(made, node, parts.map(this.#reshape), text) });
    if (type === "callable_reference") {
      const name = childOf(node, "identifier") ?? newNode("identifier", span(node.last - 1, node.last), [], "class");
      if (head && head !== name) items.push({ kind: "operand", node: pathOf(childOf(head, "user_type") ?? head) });
      items.push({ kind: head && head !== name ? "suffix" : "operand", node: newNode("reference", node, [name]) });
    } else if (!head || !tail) items.push({ kind: "operand", node });
    else if (INFIX.test(type) && head !== tail) {
      const name = type === "infix_expression" ? children[1] : undefined;
      const operator = newNode("binary", span(head.last, tail.first), [], this.#between(head, tail));
      this.#flatten(head, items);
      items.push({ kind: "infix", node: name ?? operator });
      this.#flatten(tail, items);
    } else if (type === "unary_expression" && head.first > node.first) {
      items.push({ kind: "prefix", node: newNode("prefix", node, [], this.#tree.tokens[node.first]) });
      this.#flatten(head, items);
    } else if (isChain(node)) {
      const rest = children.slice(1);
      this.#flatten(head, items);
      if (type === "unary_expression") suffix("postfix", [], this.#tree.tokens[node.last - 1]);
      else if (type === "index_expression") suffix("index", rest);
      else if (type === "navigation_expression")
        suffix(this.#between(head, tail) === "::" ? "reference" : "member", rest);
      else {
        const isTrailing = rest.length === 1 && tail.type === "annotated_lambda";
        const parts = rest.flatMap((part) => (part.type === "value_arguments" ? part.children : part));
        suffix("call", parts, isTrailing ? "trailing" : "");
      }
    } else if (OPEN.test(type) && tail.last === node.last && tail.type !== "block" && tail.field !== "label") {
      items.push({ kind: "open", node: { ...node, children: children.slice(0, -1).map(this.#reshape) } });
      this.#flatten(tail, items);
    } else items.push({ kind: "operand", node: this.#reshape(node) });
  }

  #expression(lowest: number): Syntax {
    let left = this.#unary();
    for (let item = this.#items[this.#at]; item?.kind === "infix"; item = this.#items[this.#at]) {
      const { node } = item;
      const precedence = PRECEDENCE.get(node.type === "binary" ? node.text : "") ?? 0;
      if (precedence < lowest) break;
      this.#at++;
      const right = this.#expression(precedence + 1);
      const whole = span(left.first, right.last);
      left =
        node.type === "binary"
          ? newNode("binary", whole, [left, right], node.text)
          : newNode("call", whole, [newNode("member", span(left.first, node.last), [left, node]), right]);
    }
    return left;
  }

  #unary(): Syntax {
    const { kind, node } = this.#items[this.#at++] as Item;
    if (kind === "operand") return this.#suffixed(node);
    const operand = kind === "open" ? this.#expression(0) : this.#unary();
    return { ...node, children: [...node.children, operand], last: operand.last };
  }

  #suffixed(operand: Syntax): Syntax {
    let left = operand;
    for (let next = this.#suffix(left); next; next = this.#suffix(left)) {
      const joins =
        next.text === "trailing" && left.type === "call" && left.children.at(-1)?.type !== "annotated_lambda";
      const children = [...(joins ? left.children : [left]), ...next.children];
      left = newNode(next.type, span(left.first, next.last), children, next.type === "postfix" ? next.text : "");
    }
    return left;
  }

  #suffix(left: Syntax): Syntax | undefined {
    const item = this.#items[this.#at];
    if (item?.kind !== "suffix") return item?.node.text === "<" ? this.#genericCall(left) : undefined;
    this.#at++;
    return item.node;
  }

  /** Reads `<Type>(argument)`, `<Type> { … }` or `<Type>::name`. A comparison has a space before its `<`. */
  #genericCall(left: Syntax): Syntax | undefined {
    const { starts, ends } = this.#tree;
    const start = this.#at++;
    const isTight = ends[left.last - 1] === starts[left.last] && this.#items[this.#at]?.kind === "operand";
    const type = isTight ? this.#unary() : undefined;
    const [close, next] = [this.#items[this.#at]?.node, this.#items[this.#at + 1]?.node];
    if (
      !type ||
      close?.text !== ">" ||
      !next ||
      !/^(parenthesized_expression|lambda_literal|reference)$/.test(next.type)
    ) {
      this.#at = start;
      return undefined;
    }
    this.#at += 2;
    if (next.type === "reference") return next;
    const projection = newNode("type_projection", type, [newNode("user_type", type, namesIn(type))]);
    const args = next.type === "lambda_literal" ? [newNode("annotated_lambda", next, [next])] : next.children;
    return newNode("call", next, [newNode("type_arguments", type, [projection]), ...args]);
  }
}
