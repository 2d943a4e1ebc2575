import { append, nameOfId, type SymbolId, unique } from "@codereach/model";
import { Call } from "./call.js";
import type { CallSite, CodeFunction } from "./code.js";
import type { Folder } from "./folder.js";
import { constructorOf } from "./members.js";
import type { Binding, Scope } from "./scope.js";
import { isLoop, itemsOf, type Open, optionsOf, type Value } from "./values.js";

/** How many callers and loops one call is followed through, one after the other. */
const MAX_STEPS = 8;
/** How many calls one call may become. */
const MAX_CONTEXTS = 5000;
/** How many values are folded for one call. Each of its contexts folds afresh, so costly values multiply with them. */
const MAX_WORK = 50_000;
const MAX_WORK_A_CONTEXT = 100;

/** What a call still waits for, and whether the callers of that function then answer for it, as those of a wrapper do. */
export interface Wait {
  open: Open;
  isWrapper?: boolean;
}

export const isInside = ({ file, fact }: CallSite, outer: CodeFunction): boolean =>
  file.around(fact.within).includes(outer);

/** Follows a call outwards, to the callers of the functions that it takes values from. */
export class Callers {
  readonly #folder: Folder;
  readonly #scope: Scope;
  readonly #known = new Map<CodeFunction, Binding[]>();
  #callbacks?: Map<CodeFunction, Binding[]>;

  constructor(folder: Folder, scope: Scope) {
    this.#folder = folder;
    this.#scope = scope;
  }

  /** The call once for each way to settle what it waits for. Past the bounds it is returned with its holes. */
  expand(start: Call, waitOf: (call: Call) => Wait | undefined, maxSteps = MAX_STEPS): Call[] {
    let count = 1;
    const before = this.#folder.work;
    const isSpent = (): boolean => this.#folder.work - before > MAX_WORK + count * MAX_WORK_A_CONTEXT;
    const follow = (call: Call, steps: number): Call[] => {
      const wait = steps < maxSteps && !isSpent() ? waitOf(call) : undefined;
      const next = wait ? this.#step(call, wait) : [];
      if (next.length === 0 || count + next.length > MAX_CONTEXTS) return [call];
      count += next.length;
      return next.flatMap((inner) => follow(inner, steps + 1));
    };
    const calls = follow(start, 0);
    return isSpent() ? [start] : calls;
  }

  /** Like `expand`, and a caller that was assumed earlier, to find the receiver, may turn out to be a wrapper's too. */
  trace(start: Call, waitOf: (call: Call) => Wait | undefined): Call[] {
    let replay = new Call(this.#folder, start.site, this.#scope);
    for (let steps = 0; steps < start.scope.bound.size; steps++) {
      const wait = waitOf(replay);
      if (!wait || isLoop(wait.open)) break;
      const binding = start.scope.bound.get(wait.open);
      if (!binding) break;
      replay = this.#calledBy(replay, wait.open, binding, wait.isWrapper);
    }
    return this.expand(new Call(this.#folder, start.site, start.scope, replay.outer), waitOf);
  }

  /** The calls of a function. */
  sitesCalling(called: CodeFunction): CallSite[] {
    return this.#callersOf(called).flatMap(({ site, receives }) => (site && receives === undefined ? site : []));
  }

  #step(call: Call, { open, isWrapper }: Wait): Call[] {
    const { site, scope, outer } = call;
    if (isLoop(open)) {
      const turns = Array.from({ length: open.count }, (_, turn) => scope.assumingTurn(open.key, turn));
      return turns.map((turn) => new Call(this.#folder, site, turn, outer));
    }
    if (scope.bound.has(open)) return [];
    const callers = this.#callersOf(open);
    return (callers.length > 0 ? callers : [{}]).map((binding) => this.#calledBy(call, open, binding, isWrapper));
  }

  #calledBy({ site, scope, outer }: Call, called: CodeFunction, binding: Binding, isWrapper = false): Call {
    const moves = isWrapper && binding.receives === undefined && isInside(outer, called);
    return new Call(this.#folder, site, scope.assumingCaller(called, binding), (moves && binding.site) || outer);
  }

  #callersOf(called: CodeFunction): Binding[] {
    let callers = this.#known.get(called);
    if (!callers) {
      const direct = this.#candidates(called).filter(
        (site) => !isInside(site, called) && this.#calls(new Call(this.#folder, site, this.#scope).callee, called),
      );
      callers = [...direct.map((site) => ({ site })), ...(this.#handedOver().get(called) ?? [])];
      this.#known.set(called, callers);
    }
    return callers;
  }

  #candidates({ file, fact }: CodeFunction): CallSite[] {
    const { code } = this.#folder;
    // A module that is called, which has no name, stands for its main export.
    const ofModules = file.facts.exports ? code.sitesNamed("") : [];
    if (!fact.id && !fact.constructs) {
      const near = file.calls.filter(({ fact: { callee } }) => callee.kind !== "outside" && callee.kind !== "symbol");
      return unique([...near, ...ofModules]);
    }
    const classes = new Set<SymbolId>(fact.constructs && fact.class ? [fact.class] : []);
    for (const id of classes) for (const subclass of code.classesExtending(nameOfId(id))) classes.add(subclass);
    const names = [...(fact.id ? [fact.id] : []), ...classes].map(nameOfId);
    const named = [...names, ...code.aliasesOf(names[0] ?? "")].flatMap((name) => code.sitesNamed(name));
    return unique([...named, ...ofModules]);
  }

  #calls(callee: Value, called: CodeFunction): boolean {
    return optionsOf(callee).some((option) => {
      if (option.kind === "class") return constructorOf(this.#folder, option.id, this.#scope) === called;
      return option.kind === "function" && option.function === called;
    });
  }

  /** The functions that are given to a framework to call. A receiver that is still open may turn out to be one. */
  #handedOver(): Map<CodeFunction, Binding[]> {
    if (this.#callbacks) return this.#callbacks;
    const { code, library } = this.#folder;
    this.#callbacks = new Map();
    for (const rule of library.callbacks) {
      const sites = unique(rule.call.flatMap((name) => library.spellingsOf(name))).flatMap((it) => code.sitesNamed(it));
      for (const site of sites) {
        const call = new Call(this.#folder, site, this.#scope);
        const { callee } = call;
        if (!isNamed(callee, rule.call) && !(callee.kind === "unknown" && callee.open)) continue;
        for (const given of itemsOf(rule.function(call)))
          if (given.kind === "function")
            append(this.#callbacks, given.function, { site, receives: rule.parameter ?? 0, gives: rule.gives });
      }
    }
    return this.#callbacks;
  }
}

export const isNamed = (value: Value, names: readonly string[]): boolean =>
  optionsOf(value).some(
    (it) => it.kind === "outside" && (names.includes(it.name) || names.includes(it.declared ?? "")),
  );
