import type { Lines } from "@codereach/model";
import {
  type Argument,
  type Draft,
  type DraftFunction,
  type DraftVariable,
  either,
  type FileDraft,
  isSmall,
  UNKNOWN,
} from "./draft.js";

interface Local {
  /** Undefined until it is given one. */
  value: Draft | undefined;
}

export type FunctionHead = Omit<DraftFunction, "returns" | "within">;

/** Collects a file's draft while a language walks its tree, and follows the values of locals through branches. */
export class Drafter {
  readonly file: FileDraft;
  /** The index of the innermost function. */
  within = -1;
  /** The innermost class. */
  class: Draft | undefined;
  readonly #blocks: Map<string, Local>[] = [];
  /** What the locals that the current branch has changed held before it. */
  #changed = new Map<Local, Draft | undefined>();
  #hasLeft = false;

  constructor(lines: Lines) {
    const lineLengths = Array.from({ length: lines.count }, (_, at) => lines.offsetOf(at + 2) - lines.offsetOf(at + 1));
    this.file = { lineLengths, calls: [], functions: [], classes: [], variables: [], assignments: [] };
  }

  get self(): Draft {
    return this.class ? ["self", this.class] : UNKNOWN;
  }

  block<T>(work: () => T): T {
    this.#blocks.push(new Map());
    const result = work();
    this.#blocks.pop();
    return result;
  }

  declare(name: string, value: Draft | undefined): void {
    this.#blocks.at(-1)?.set(name, { value: value && (isSmall(value) ? value : UNKNOWN) });
  }

  isInBlock(name: string): boolean {
    return this.#blocks.at(-1)?.has(name) ?? false;
  }

  /** The value of a local at this point; undefined when no local has the name. */
  local(name: string): Draft | undefined {
    const found = this.#find(name);
    if (!found) return undefined;
    if (found.value?.[0] === "like") return ["like", found.value[1], name];
    return !found.value || found.value[0] === "unknown" ? ["unknown", name] : found.value;
  }

  /** False when no local has the name. */
  reassign(name: string, value: Draft): boolean {
    const found = this.#find(name);
    if (found) this.#set(found, value);
    return found !== undefined;
  }

  /**
   * Runs alternatives that start from the same values. Afterwards a local holds any value that one of them left, or its
   * earlier value unless one of them must run.
   */
  branches(alternatives: readonly (() => void)[], mustRun = false): void {
    const [outer, hadLeft] = [this.#changed, this.#hasLeft];
    const ends: Map<Local, Draft | undefined>[] = mustRun ? [] : [new Map()];
    for (const alternative of alternatives) {
      const changed = new Map<Local, Draft | undefined>();
      this.#changed = changed;
      this.#hasLeft = false;
      alternative();
      for (const [local, before] of changed) {
        changed.set(local, local.value);
        local.value = before;
      }
      if (!this.#hasLeft) ends.push(changed);
    }
    this.#changed = outer;
    this.#hasLeft = hadLeft || ends.length === 0;
    if (ends.every(({ size }) => size === 0)) return;
    for (const local of new Set(ends.flatMap((end) => [...end.keys()]))) {
      this.#set(local, either(ends.map((end) => end.get(local) ?? local.value).filter((it) => it !== undefined)));
    }
  }

  /** Notes that the current branch leaves its function, so that what it assigned is not seen after it. */
  leave(): void {
    this.#hasLeft = true;
  }

  /** Notes a value that the innermost function returns or yields. */
  give(value: Draft): void {
    this.file.functions[this.within]?.returns.push(value);
  }

  call(callee: Draft, args: Argument[], at: number, start: number, end: number): Draft {
    return ["result", this.file.calls.push([callee, args, at, start, end, this.within]) - 1];
  }

  /** Adds a function. Its body runs in a block of its own, in which the named parameters are locals. */
  function(head: FunctionHead, body: (index: number) => void): Draft {
    const outer = this.within;
    const index = this.file.functions.push({ ...head, returns: [], within: outer }) - 1;
    this.within = index;
    // A function may run at any time, so what it assigns to the locals around it is one more of their values.
    const run = (): void => {
      for (const [position, { name }] of head.parameters.entries()) this.declare(name, ["parameter", index, position]);
      body(index);
      this.#hasLeft = false;
    };
    this.branches([() => this.block(run)]);
    this.within = outer;
    return ["function", index];
  }

  inClass(type: Draft | undefined, work: () => void): void {
    const outer = this.class;
    this.class = type;
    work();
    this.class = outer;
  }

  variable(variable: DraftVariable): void {
    this.file.variables.push({ ...variable, within: this.within });
  }

  assign(target: Draft, value: Draft, at: number): void {
    this.file.assignments.push([target, value, at, this.within]);
  }

  #find(name: string): Local | undefined {
    for (let depth = this.#blocks.length - 1; depth >= 0; depth--) {
      const found = this.#blocks[depth]?.get(name);
      if (found) return found;
    }
    return undefined;
  }

  #set(local: Local, value: Draft): void {
    if (!this.#changed.has(local)) this.#changed.set(local, local.value);
    local.value = isSmall(value) ? value : UNKNOWN;
  }
}
