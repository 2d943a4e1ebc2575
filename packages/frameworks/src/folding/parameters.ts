import type { SymbolId } from "@codereach/model";
import { Call } from "./call.js";
import type { CodeFunction } from "./code.js";
import type { Folder } from "./folder.js";
import { lineageOf } from "./members.js";
import type { Binding, Scope } from "./scope.js";
import { either, isNothing, NOTHING, UNKNOWN, type Value } from "./values.js";

const callOf = (folder: Folder, { site, scope }: Binding, inner: Scope): Call | undefined =>
  site && new Call(folder, site, scope ?? inner.root);

function passed(call: Call, { fact }: CodeFunction, index: number): Value {
  const parameter = fact.parameters[index];
  const receiver = fact.parameters[0]?.isReceiver ? call.receiver : NOTHING;
  const position = isNothing(receiver) || receiver.kind === "class" ? index : index - 1;
  if (position < 0) return receiver;
  if (parameter?.rest === "positional") return { kind: "list", items: call.args.slice(position) };
  if (parameter?.rest === "named") {
    const others = [...call.keywords].filter(([name]) => !fact.parameters.some((it) => it.name === name));
    const rest = call.argument(null);
    return { kind: "record", entries: new Map(others), rest: rest.kind === "unknown" ? rest : undefined };
  }
  const isByName = fact.parameters.slice(0, index).some(({ rest }) => rest);
  return call.argument(isByName ? null : position, parameter?.name);
}

/** What an annotation of a function gives to one of its parameters. */
function supplied(folder: Folder, { file, fact }: CodeFunction, name: string, scope: Scope): Value | undefined {
  for (const site of (fact.annotations && fact.id && file.annotationsById.get(fact.id)) || []) {
    const { callee } = new Call(folder, site, scope.root);
    const supply = callee.kind === "outside" ? folder.library.supplies.get(callee.name) : undefined;
    const value = supply?.(new Call(folder, site, scope), name);
    if (value) return value;
  }
  return undefined;
}

/** What the caller passes, or else the default, or else an object of the declared type. */
export function parameterValue(folder: Folder, owner: CodeFunction, index: number, scope: Scope): Value {
  const { file, fact } = owner;
  const parameter = fact.parameters[index];
  if (!parameter) return UNKNOWN;
  const injected =
    (parameter.annotations && folder.injected(file, fact.owner, scope, index)) ??
    supplied(folder, owner, parameter.name, scope);
  if (injected) return injected;
  const binding = scope.bound.get(owner);
  const call = binding && callOf(folder, binding, scope);
  let value: Value = NOTHING;
  if (call && binding.receives === undefined) value = passed(call, owner, index);
  else if (call && binding.receives === index) value = binding.gives?.(call, owner) ?? call.result;
  if (isNothing(value)) {
    const fallback = parameter.supplied ?? (binding && parameter.default);
    if (fallback) value = folder.fold(fallback, file, scope);
    else if (!call || binding.receives !== undefined) value = { kind: "unknown", open: binding ? undefined : owner };
  }
  if (value.kind !== "unknown" || value.isUnset) return value;
  const global = folder.library.globals.get(parameter.name);
  if (global) return { kind: "outside", name: global };
  const holder = `${fact.owner} ${parameter.name}${fact.id ? "" : ` ${owner.index}`}`;
  const type = parameter.type && !parameter.rest ? folder.fold(parameter.type, file, scope) : UNKNOWN;
  const typed = folder.ofType(type, { holder, open: value.open });
  return typed.kind === "unknown" ? { ...value, name: value.name ?? parameter.name } : typed;
}

/** What a call of a function of this repository assigns through one of its parameters. */
export function writtenValue(folder: Folder, call: Call, index: number): Value {
  const { callee, site, scope } = call;
  if (callee.kind !== "function") return NOTHING;
  const { file, index: owner } = callee.function;
  const inner = callee.scope.entering(callee.function, { site, scope, self: callee.self }, scope);
  const writes = file.facts.assignments.filter(
    ({ target }) => target.kind === "parameter" && target.function === owner && target.index === index,
  );
  return writes.length > 0 ? either(writes.map(({ value }) => folder.fold(value, file, inner))) : NOTHING;
}

/** The object that a method runs on: the receiver of its call, or some instance of its class. */
export function selfValue(folder: Folder, type: SymbolId, scope: Scope): Value {
  for (const [{ fact }, binding] of [...scope.bound].reverse()) {
    if (fact.class !== type || binding.receives !== undefined) continue;
    const call = callOf(folder, binding, scope);
    const isMade = fact.constructs && call?.receiver.kind !== "instance";
    const self = binding.self ?? (isMade ? call?.result : call?.receiver);
    const id = self?.kind === "instance" ? self.class : self?.kind === "class" ? self.id : undefined;
    if (self && id && lineageOf(folder, id, scope).classes.includes(type)) return self;
  }
  const maker = folder.code.methodsOf(type).find(({ fact }) => fact.constructs);
  return { kind: "instance", class: type, open: maker && !scope.bound.has(maker) ? maker : undefined };
}
