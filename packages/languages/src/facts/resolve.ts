import type {
  Annotated,
  CallFact,
  FileFacts,
  FunctionFact,
  ParameterFact,
  Placed,
  Span,
  SymbolId,
  Term,
  VariableFact,
} from "@codereach/model";
import type { Draft, DraftAnnotation, DraftCall, DraftFunction, DraftParameter, FileDraft } from "./draft.js";
import type { Idioms } from "./idioms.js";
import { holdsValue, type Places } from "./places.js";
import { type Lookup, Terms } from "./terms.js";

const CONSTANT = /^[A-Z][A-Z\d_]*$/;

/** Gives a draft its targets. */
export function resolveDraft(draft: FileDraft, places: Places, lookup: Lookup, idioms: Idioms): FileFacts {
  const terms = new Terms(draft, places, lookup, idioms);
  const { calls } = terms;

  const spanOf = (start: number, end: number): Span => ({
    start: places.positionAt(start),
    end: places.positionAt(end),
  });

  function placed(offset: number, within: number): Placed {
    const [owner, at] = [places.symbolAround(offset).id, places.positionAt(offset)];
    return within < 0 ? { owner, at } : { owner, at, within };
  }

  const annotated = (drafts: DraftAnnotation[] | undefined): Annotated | undefined =>
    drafts && {
      annotations: drafts.map(([callee, args, at]) => ({
        callee: terms.of(callee),
        ...terms.arguments(args),
        at: places.positionAt(at),
      })),
    };

  const typed = (type: Draft | undefined): { type: Term } | undefined => type && { type: terms.of(type) };

  // A file has thousands of calls, so this spreads no object.
  function callOf([callee, passed, at, start, end, within]: DraftCall): CallFact {
    const { args, named, namedAt } = terms.arguments(passed);
    const owner = places.symbolAround(at).id;
    const call: CallFact = {
      callee: terms.of(callee),
      args,
      span: spanOf(start, end),
      owner,
      at: places.positionAt(at),
    };
    if (named) call.named = named;
    if (namedAt) call.namedAt = namedAt;
    if (within >= 0) call.within = within;
    return call;
  }

  function supplied({ name, at }: DraftParameter, within: number): Term | undefined {
    const found = at === undefined ? undefined : lookup(at);
    if (!found || at === undefined) return undefined;
    if ("key" in found) return { kind: "outside", key: found.key };
    const callee: Term = { kind: "symbol", id: found.id };
    const call = { callee, args: [], span: spanOf(at, at + name.length), ...placed(at, within) };
    return { kind: "result", call: calls.push(call) - 1 };
  }

  function parameterOf(parameter: DraftParameter, within: number): ParameterFact {
    const fact: ParameterFact = { name: parameter.name, ...typed(parameter.type), ...annotated(parameter.annotations) };
    const value = supplied(parameter, within);
    if (parameter.default) fact.default = terms.of(parameter.default);
    if (parameter.isReceiver) fact.isReceiver = true;
    if (parameter.rest) fact.rest = parameter.rest;
    if (value) fact.supplied = value;
    return fact;
  }

  function functionOf(written: DraftFunction, index: number): FunctionFact {
    const symbol = places.symbolNamedAt(written.at);
    const type = written.class && terms.of(written.class);
    const fact: FunctionFact = {
      owner: (symbol ?? places.symbolAround(written.start)).id,
      span: spanOf(written.start, written.end),
      parameters: written.parameters.map((parameter) => parameterOf(parameter, index)),
      returns: written.returns.map(terms.of),
      ...typed(written.type),
      ...annotated(written.annotations),
    };
    // A primary constructor stands at the name of its class, and is no symbol itself.
    const isPrimary = symbol?.kind === "CLASS" || symbol?.kind === "ENUM";
    if (symbol && !isPrimary) fact.id = symbol.id;
    if (written.isHidden) fact.isHidden = true;
    if (written.within >= 0) fact.within = written.within;
    if (type?.kind === "symbol") fact.class = type.id;
    if (isPrimary || symbol?.kind === "CONSTRUCTOR") fact.constructs = true;
    return fact;
  }

  for (const call of draft.calls) calls.push(callOf(call));
  const assignments = draft.assignments.map(([target, value, at, within]) => ({
    target: terms.of(target),
    value: terms.of(value),
    ...placed(at, within),
  }));
  const variables = new Map<SymbolId, VariableFact>(
    places.symbols.filter(holdsValue).map(({ id, nameLine, nameColumn, modifiers }) => [
      id,
      {
        id,
        at: { line: nameLine, column: nameColumn },
        ...(modifiers.includes("static") && { isStatic: true }),
        ...(modifiers.includes("private") && { isPrivate: true }),
      },
    ]),
  );
  for (const { at, type, value, annotations, within } of draft.variables) {
    const symbol = places.symbolNamedAt(at);
    const variable = symbol && variables.get(symbol.id);
    if (variable) Object.assign(variable, typed(type), value && { value: terms.of(value) }, annotated(annotations));
    else if (value && !symbol) {
      assignments.push({ target: terms.of(["name", "", at]), value: terms.of(value), ...placed(at, within) });
    }
  }
  const reads = (draft.reads ?? []).flatMap((read) => {
    const term = terms.of(read);
    // The language types a parameter by its default and a field by its value. One from a package, such as a relation's
    // field, may only be a mark for a framework.
    const isOpen =
      term.kind === "member"
        ? !term.key || term.of.kind === "parameter" || (term.of.kind !== "self" && !term.key.startsWith("builtin:"))
        : term.kind === "outside" && CONSTANT.test(read[1]);
    return isOpen ? { term, ...placed(read[2], -1) } : [];
  });
  const wildcards = (draft.imports ?? []).flatMap(([name, key]) => (name === "*" ? key : []));
  return {
    calls,
    functions: draft.functions.map(functionOf),
    classes: draft.classes.flatMap(({ at, bases, annotations, isAbstract }) => {
      const symbol = places.symbolNamedAt(at);
      return symbol
        ? {
            id: symbol.id,
            at: places.positionAt(at),
            bases: bases.map(terms.of),
            ...(isAbstract && { isAbstract }),
            ...annotated(annotations),
          }
        : [];
    }),
    variables: [...variables.values()],
    assignments: assignments
      .filter(({ target }) => target.kind !== "unknown")
      .sort(({ at: a }, { at: b }) => a.line - b.line || a.column - b.column),
    ...(reads.length > 0 && { reads }),
    ...(wildcards.length > 0 && { wildcards }),
    ...(draft.exports && { exports: draft.exports.map(([name, value]) => ({ name, value: terms.of(value) })) }),
  };
}
