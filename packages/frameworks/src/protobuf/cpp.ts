/*
 * How C++'s generated code is named. For the service `Cart` it writes a class `Cart`, which holds `Stub`, `NewStub` and the
 * bases of servers. A message has a function for each field, named like the field.
 */

export const isCpp = (path: string): boolean => /\.(?:cc|cpp|cxx|c\+\+|h|hh|hpp|hxx)$/.test(path);

export const NESTED_CLIENT = /^(?:Stub|StubInterface|NewStub)$/;
export const NESTED_BASE = /^(?:Callback)?Service$/;

/** What a message, a repeated field or a smart pointer has besides the fields. */
const NO_FIELD =
  /^(?:[A-Z]\w*|descriptor|default_instance|(?:mutable_)?unknown_fields|\w+_case|size|empty|c?begin|c?end|at|get|reset|release|clear|value|has_value|push_back|emplace_back|front|back|reserve)$/;

/** The fields that a function of a message may stand for. The last is assumed if the contract has none of them. */
export function fieldsOfFunction(name: string, isField: (name: string) => boolean): string[] {
  const stem = name.replace(/^(?:set_allocated|set|mutable|add|has|clear|release)_|_size$/, "");
  return NO_FIELD.test(name) && (/^[A-Z]/.test(name) || !isField(name)) ? [] : [name, stem];
}
