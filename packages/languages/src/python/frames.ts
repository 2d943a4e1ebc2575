import type { FactsBuilder } from "../linker/builder.js";
import type { Decl, Expr } from "../linker/facts.js";
import { field, type Syntax } from "../linker/syntax.js";
import type { Decorator } from "./definitions.js";

/**
 * What each local holds at one point of a function. A key that starts with "=" is no local: it is a global or an
 * attribute path, whose value a test or an assignment has narrowed.
 */
export type Env = Map<string, Expr>;

/** A module, a class body, or a function, lambda or comprehension. */
export interface Frame {
  kind: "module" | "class" | "function";
  decl: Decl;
  parent: Frame | null;
  env: Env;
  /** Control cannot reach this point. */
  ended: boolean;
  /** The annotations of locals. */
  annotated: Env;
  /** Of a module or a class: its declarations so far. */
  symbols: Map<string, Decl>;
  /** Of a module or a class: all that each name may be bound to at this point. */
  bindings: Map<string, Decl[]>;
  /** How many branches lie around this point. */
  branches: number;
  globals: Set<string>;
  /** Names that a function assigns somewhere, which makes them local everywhere in it. */
  locals: Set<string>;
  /** The states at `break` and `continue` in the current loop. */
  breaks: Env[];
  returns: Expr[];
  yields: Expr[];
  /** The bodies of the functions inside, which see this frame as it is at its end. */
  deferred: (() => void)[];
  /** In a method: the name of its first parameter, and its class. */
  self: { name: string; owner: Frame } | null;
  /** Of a class. */
  decorators: readonly Decorator[];
}

/** The state of a walk over one Python file. */
export interface Walk {
  b: FactsBuilder;
  frame: Frame;
  module: Frame;
  /** Everything that is assigned to each variable or field without an annotation. */
  assigned: Map<Decl, Expr[]>;
  /** Import statements at the top level, with the names that they bind. */
  imports: [Syntax, string[]][];
  /** The names that no local binds, with their uses. */
  usedGlobals: Map<string, Expr[]>;
  inAnnotation: boolean;
  /** The names of functions that import a module by its name. */
  importers: ReadonlySet<string>;
  inTypeChecking: boolean;
}

export function newFrame(kind: Frame["kind"], decl: Decl, parent: Frame | null): Frame {
  return {
    kind,
    decl,
    parent,
    env: new Map(),
    ended: false,
    annotated: new Map(),
    symbols: new Map(),
    bindings: new Map(),
    branches: 0,
    globals: new Set(),
    locals: new Set(),
    breaks: [],
    returns: [],
    yields: [],
    deferred: [],
    decorators: [],
    self: kind === "function" && parent?.kind === "function" ? parent.self : null,
  };
}

export function inFrame<T>(w: Walk, frame: Frame, work: () => T): T {
  const outer = w.frame;
  w.frame = frame;
  const result = work();
  w.frame = outer;
  return result;
}

export function runDeferred(frame: Frame): void {
  for (const work of frame.deferred) work();
}

/** A class body's names are visible in that body alone, and not in its methods. */
export function findLocal({ frame, b }: Walk, name: string): Expr | undefined {
  for (let around: Frame | null = frame; around; around = around.parent) {
    if (around.globals.has(name)) return undefined;
    const member = around === frame && around.kind === "class" ? around.symbols.get(name) : undefined;
    const found = member ? b.declared(member) : (around.env.get(name) ?? around.annotated.get(name));
    if (found || around.locals.has(name)) return found ?? b.unknown;
  }
  return undefined;
}

function addTargets(frame: Frame, target: Syntax | undefined): void {
  if (target?.type === "identifier") frame.locals.add(target.text);
  else if (target && target.type !== "attribute" && target.type !== "subscript")
    for (const part of target.children) addTargets(frame, part);
}

/** Adds the names that a function's statements assign or define to its locals. */
export function collectLocals(frame: Frame, node: Syntax | undefined): void {
  for (const child of node?.children ?? []) {
    const { type } = child;
    if (type === "assignment" || type === "for_statement") addTargets(frame, field(child, "left"));
    else if (type === "as_pattern_target") addTargets(frame, child);
    const isDefinition = type === "function_definition" || type === "class_definition";
    if (isDefinition || type === "named_expression") addTargets(frame, field(child, "name"));
    if (!isDefinition && type !== "lambda") collectLocals(frame, child);
  }
}

export function enclosingClass({ frame }: Walk): Decl | undefined {
  let around: Frame | null = frame;
  while (around && around.kind !== "class") around = around.parent;
  return around?.decl;
}

/** `a.b.c` as text, when the node is nothing else. */
export function pathOf(node: Syntax | undefined): string | undefined {
  if (node?.type === "identifier") return node.text;
  const base = node?.type === "attribute" ? pathOf(node.children[0]) : undefined;
  return base && `${base}.${node?.children.at(-1)?.text}`;
}

export function forgetNarrowed({ env }: Frame, path: string): void {
  for (const key of env.keys())
    if (key[0] === "=" && (key === `=${path}` || key.startsWith(`=${path}.`))) env.delete(key);
}

/** Runs one branch from a copy of a state, and returns the state at its end, or null if control never gets there. */
export function branch(w: Walk, from: Env, work: () => void): Env | null {
  const { frame } = w;
  frame.env = new Map(from);
  frame.ended = false;
  frame.branches++;
  work();
  frame.branches--;
  return frame.ended ? null : frame.env;
}

/** Goes on from whichever of the branches was taken. */
export function join(w: Walk, branches: readonly (Env | null)[]): void {
  const { frame, b } = w;
  const live = branches.filter((env) => env !== null);
  frame.ended = live.length === 0;
  const [first, ...others] = live;
  if (!first) return;
  frame.env = new Map(first);
  for (const other of others) {
    for (const [key, value] of other) {
      const known = frame.env.get(key);
      if (known !== value && (known || key[0] !== "="))
        frame.env.set(key, known ? b.expr("either", "", null, [known, value]) : value);
    }
    for (const key of frame.env.keys()) if (key[0] === "=" && !other.has(key)) frame.env.delete(key);
  }
}
