import type { Term } from "@codereach/model";
import type { CallSite, CodeFunction } from "./code.js";
import type { CallbackRule } from "./library.js";
import type { Value } from "./values.js";

/** How a function was entered. With no site, nothing is known to call it, so its parameters have their defaults. */
export interface Binding {
  site?: CallSite;
  /** That of the site. Left out, it is the root. */
  scope?: Scope;
  self?: Value;
  /** The site does not call the function: it hands it to a framework, which passes the site's result as this parameter. */
  receives?: number;
  /** What the framework passes, where that is not the result. */
  gives?: CallbackRule["gives"];
}

/** The assumptions under which terms are folded: who called each function, and which turn each loop is at. */
export class Scope {
  readonly bound: ReadonlyMap<CodeFunction, Binding>;
  readonly turns: ReadonlyMap<string, number>;
  /** The scope of the call that is being asked about. The others come from following calls into functions. */
  readonly root: Scope;
  readonly depth: number;
  readonly known = new Map<Term | CallSite | string, Value>();

  constructor(bound: Scope["bound"] = new Map(), turns: Scope["turns"] = new Map(), caller?: Scope) {
    this.bound = bound;
    this.turns = turns;
    this.root = caller?.root ?? this;
    this.depth = caller ? caller.depth + 1 : 0;
  }

  /** Inside a function that was written in this scope and is called from another. */
  entering(called: CodeFunction, binding: Binding, caller: Scope): Scope {
    return new Scope(new Map(this.bound).set(called, binding), caller.turns, caller);
  }

  assumingCaller(called: CodeFunction, binding: Binding): Scope {
    return new Scope(new Map(this.bound).set(called, binding), this.turns);
  }

  assumingTurn(loop: string, turn: number): Scope {
    return new Scope(this.bound, new Map(this.turns).set(loop, turn));
  }
}
