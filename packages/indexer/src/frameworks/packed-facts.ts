import type { AssignmentFact, CallFact, FileFacts, FunctionFact, Placed, ReadFact, Term } from "@codereach/model";

/*
 * As plain JSON, a file's facts are over ten times its text, since each call repeats long ids and the names of its
 * fields. Here ids are numbers into a table, and the commonest terms are tuples. Any other term stays as it is.
 * The orders are part of the stored format.
 */

type PackedTerm =
  | Term
  | [text: 0, value: string, line: number, column: number]
  | [symbol: 1, id: number, of?: PackedTerm]
  | [outside: 2, key: number]
  | [member: 3, of: PackedTerm, name: string, key?: number]
  | [result: 4, call: number]
  | [parameter: 5, owner: number, index: number]
  | [listOrEitherOrConcat: 6 | 7 | 8, parts: PackedTerm[]]
  | [record: 9, entries: [key: PackedTerm, value: PackedTerm][], type?: PackedTerm];

/** `within` is -1 outside all functions. */
type Place = [owner: number, within: number, line: number, column: number];
type Extent = [startLine: number, startColumn: number, endLine: number, endColumn: number];
type Keywords = [named: [name: string, value: PackedTerm][], namedAt?: CallFact["namedAt"]];
type PackedCall = [place: Place, extent: Extent, callee: PackedTerm, args: PackedTerm[], keywords?: Keywords];
type PackedFunction = [
  owner: number,
  extent: Extent,
  returns: PackedTerm[],
  rest: Omit<FunctionFact, "owner" | "span" | "returns">,
];

interface PackedFacts extends Omit<FileFacts, "calls" | "functions" | "assignments" | "reads"> {
  ids: string[];
  calls: PackedCall[];
  functions: PackedFunction[];
  assignments: [place: Place, target: PackedTerm, value: PackedTerm][];
  reads?: [place: Place, term: PackedTerm][];
}

const extentOf = ({ start, end }: CallFact["span"]): Extent => [start.line, start.column, end.line, end.column];

export function packFacts({ calls, functions, assignments, reads, ...rest }: FileFacts): string {
  const numbers = new Map<string, number>();
  const numberOf = (id: string): number => numbers.get(id) ?? numbers.set(id, numbers.size).size - 1;
  const placeOf = ({ owner, within = -1, at }: Placed): Place => [numberOf(owner), within, at.line, at.column];

  function pack(term: Term): PackedTerm {
    switch (term.kind) {
      case "text":
        return [0, term.value, term.at.line, term.at.column];
      case "symbol":
        if (term.typeArguments) return term;
        return term.of ? [1, numberOf(term.id), pack(term.of)] : [1, numberOf(term.id)];
      case "outside":
        return term.typeArguments ? term : [2, numberOf(term.key)];
      case "member":
        return term.key ? [3, pack(term.of), term.name, numberOf(term.key)] : [3, pack(term.of), term.name];
      case "result":
        return [4, term.call];
      case "parameter":
        return [5, term.function, term.index];
      case "list":
        return [6, term.items.map(pack)];
      case "either":
        return [7, term.options.map(pack)];
      case "concat":
        return [8, term.parts.map(pack)];
      case "record": {
        const entries = term.entries.map(({ key, value }): [PackedTerm, PackedTerm] => [pack(key), pack(value)]);
        return term.type ? [9, entries, pack(term.type)] : [9, entries];
      }
      default:
        return term;
    }
  }

  function packCall(call: CallFact): PackedCall {
    const packed: PackedCall = [placeOf(call), extentOf(call.span), pack(call.callee), call.args.map(pack)];
    if (!call.named) return packed;
    packed[4] = [Object.entries(call.named).map(([name, value]) => [name, pack(value)])];
    if (call.namedAt) packed[4][1] = call.namedAt;
    return packed;
  }

  const lists: Omit<PackedFacts, "ids"> = {
    ...rest,
    calls: calls.map(packCall),
    functions: functions.map(({ owner, span, returns, ...it }) => [
      numberOf(owner),
      extentOf(span),
      returns.map(pack),
      it,
    ]),
    assignments: assignments.map((it) => [placeOf(it), pack(it.target), pack(it.value)]),
    reads: reads?.map((it) => [placeOf(it), pack(it.term)]),
  };
  return JSON.stringify({ ...lists, ids: [...numbers.keys()] });
}

const spanOf = (extent: Extent): CallFact["span"] => ({
  start: { line: extent[0], column: extent[1] },
  end: { line: extent[2], column: extent[3] },
});

/** Facts that were stored as plain JSON have no table, and are read as they are. */
export function unpackFacts(stored: string): FileFacts {
  const parsed: PackedFacts | FileFacts = JSON.parse(stored);
  if (!("ids" in parsed)) return parsed;
  const { ids, calls, functions, assignments, reads, ...rest } = parsed;
  const idOf = (number: number): string => ids[number] as string;

  function placed<Fact extends Placed>(place: Place, own: Omit<Fact, keyof Placed>): Fact {
    const fact = own as Fact;
    fact.owner = idOf(place[0]);
    fact.at = { line: place[2], column: place[3] };
    if (place[1] >= 0) fact.within = place[1];
    return fact;
  }

  function unpack(term: PackedTerm): Term {
    if (!Array.isArray(term)) return term;
    switch (term[0]) {
      case 0:
        return { kind: "text", value: term[1], at: { line: term[2], column: term[3] } };
      case 1:
        return term[2]
          ? { kind: "symbol", id: idOf(term[1]), of: unpack(term[2]) }
          : { kind: "symbol", id: idOf(term[1]) };
      case 2:
        return { kind: "outside", key: idOf(term[1]) };
      case 3:
        return term[3] === undefined
          ? { kind: "member", of: unpack(term[1]), name: term[2] }
          : { kind: "member", of: unpack(term[1]), name: term[2], key: idOf(term[3]) };
      case 4:
        return { kind: "result", call: term[1] };
      case 5:
        return { kind: "parameter", function: term[1], index: term[2] };
      case 6:
        return { kind: "list", items: term[1].map(unpack) };
      case 7:
        return { kind: "either", options: term[1].map(unpack) };
      case 8:
        return { kind: "concat", parts: term[1].map(unpack) };
      case 9: {
        const entries = term[1].map((entry) => ({ key: unpack(entry[0]), value: unpack(entry[1]) }));
        return term[2] ? { kind: "record", entries, type: unpack(term[2]) } : { kind: "record", entries };
      }
    }
  }

  // A file has thousands of calls, and a pattern would run an iterator over each.
  function unpackCall(packed: PackedCall): CallFact {
    const own = { callee: unpack(packed[2]), args: packed[3].map(unpack), span: spanOf(packed[1]) };
    const call = placed<CallFact>(packed[0], own);
    const keywords = packed[4];
    if (keywords) call.named = Object.fromEntries(keywords[0].map(([name, value]) => [name, unpack(value)]));
    if (keywords?.[1]) call.namedAt = keywords[1];
    return call;
  }

  return {
    ...rest,
    calls: calls.map(unpackCall),
    functions: functions.map(([owner, extent, returns, it]) =>
      Object.assign(it, { owner: idOf(owner), span: spanOf(extent), returns: returns.map(unpack) }),
    ),
    assignments: assignments.map((it) =>
      placed<AssignmentFact>(it[0], { target: unpack(it[1]), value: unpack(it[2]) }),
    ),
    ...(reads && { reads: reads.map((it) => placed<ReadFact>(it[0], { term: unpack(it[1]) })) }),
  };
}
