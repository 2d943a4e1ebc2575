import { type Annotated, type FileFacts, keyPrefix, nameOfId, parseKey, type Term, unique } from "@codereach/model";

/** One name or several. A short one, such as `Flask.route`, is meant in each of the framework's packages. */
export type Names = string | readonly string[];

/** A key without its path and its parameter types, so that it is the same whether or not the package's source was seen. */
export function outsideName(key: string): string {
  const parsed = parseKey(key);
  if (!parsed) return key;
  return `${keyPrefix(parsed.ecosystem, parsed.package)}#${parsed.segments.map(({ name }) => name).join(".")}`;
}

export const memberName = (owner: string, name: string): string => `${owner}${owner.endsWith("#") ? "" : "."}${name}`;

/** `route` for `pypi:flask:#Flask.route`. */
export const lastName = (name: string): string =>
  name.slice(Math.max(name.lastIndexOf("."), name.lastIndexOf("#")) + 1);

export const fullNames = (packages: readonly string[], names: Names): string[] =>
  [names].flat().flatMap((name) => (name.includes(":#") ? name : packages.map((it) => `${it}:#${name}`)));

/** Each member of each type: `members(["Flask", "Blueprint"], ["get", "post"])`. */
export const members = (types: Names, names: Names): string[] =>
  [types].flat().flatMap((type) => [names].flat().map((name) => (type ? memberName(type, name) : name)));

/** The names under which a term is indexed. They only find candidates, and folding decides what each one is. */
export function writtenNames(term: Term, facts: FileFacts): string[] {
  let inner: Term | undefined = term;
  while (inner?.kind === "result") inner = facts.calls[inner.call]?.callee;
  switch (inner?.kind) {
    case "symbol":
      return [nameOfId(inner.id)];
    case "outside":
      return [lastName(nameOfId(inner.key))];
    case "unknown":
      return inner.name ? [inner.name] : [];
    case "member":
      return [inner.name];
    case "either":
      return unique(inner.options.flatMap((option) => writtenNames(option, facts)));
    case "parameter": {
      const { name, default: fallback } = facts.functions[inner.function]?.parameters[inner.index] ?? {};
      return fallback?.kind === "outside" ? writtenNames(fallback, facts) : name ? [name] : [];
    }
    default:
      return [];
  }
}

/** Every name under which something of a file is indexed, so that a file with none of the wanted ones is never decoded. */
export function namesIn(facts: FileFacts): string[] {
  const { calls, functions, classes, variables, assignments } = facts;
  const names = new Set<string>();
  const add = (term: Term): void => {
    for (const name of writtenNames(term, facts)) names.add(name);
  };
  const addAnnotations = ({ annotations }: Annotated): void => {
    for (const { callee } of annotations ?? []) add(callee);
  };
  for (const { callee } of calls) add(callee);
  for (const fact of functions) {
    if (fact.class) names.add(nameOfId(fact.class));
    fact.parameters.forEach(addAnnotations);
  }
  for (const declarations of [functions, classes, variables]) declarations.forEach(addAnnotations);
  for (const { bases } of classes) bases.forEach(add);
  for (const { value } of variables) if (value) add(value);
  for (const { target } of assignments) add(target);
  return [...names].sort();
}
