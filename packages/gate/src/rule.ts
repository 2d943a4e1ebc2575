import type { Route } from "./intents.js";

export interface Rule {
  name: string;
  /**
   * Read against one sentence or clause, without its pleasantries and with its mentions masked. A group whose name
   * starts with `subject` says what it is about, and `other` what it relates that to; without one, all of it does.
   */
  pattern: RegExp;
  /** Readings, cheapest first. The next is tried when the index has nothing for one. */
  routes: readonly Route[];
  /** The readings of a relation that is asked from its other end, which the group `actor` marks: "what does X call". */
  reversed?: readonly Route[];
  example: string;
}

/** Each wording may name its own subject. */
export function rule(name: string, routes: readonly Route[], example: string, ...wordings: string[]): Rule {
  const source = wordings.map((text, index) => text.replace(/\(\?<(\w+)>/g, `(?<$1${index}>`)).join("|");
  return { name, routes, example, pattern: new RegExp(source, "di") };
}
