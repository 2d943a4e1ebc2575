import { type ArgumentShape, counted, type Parameter } from "@codereach/model";

/** Why arguments fit none of the ways to call something, as the end of a sentence; null when they fit one. */
export function misfit(args: ArgumentShape, overloads: readonly Parameter[][]): string | null {
  const reasons = overloads.map((parameters) => misfitOf(args, parameters));
  if (reasons.length === 0 || reasons.includes(null)) return null;
  return reasons.length === 1 ? (reasons[0] ?? null) : `has no overload that takes ${counted(args.count, "argument")}`;
}

export const positionalOf = (parameters: readonly Parameter[]): Parameter[] =>
  parameters.filter((parameter) => !parameter.rest && parameter.only !== "name");

function misfitOf({ count, named = [], spread }: ArgumentShape, parameters: readonly Parameter[]): string | null {
  const positional = positionalOf(parameters);
  const takesRest = (kind: Parameter["rest"]): boolean => parameters.some((parameter) => parameter.rest === kind);
  if (count > positional.length && !takesRest("positional")) {
    const most = positional.some((parameter) => parameter.optional) ? "at most " : "";
    const noun = parameters.some((parameter) => parameter.only === "name") ? "positional argument" : "argument";
    return `takes ${most}${counted(positional.length, noun)}, and the call passes ${count}`;
  }
  const filled = new Set(positional.slice(0, count));
  for (const name of named) {
    const parameter = parameters.find((it) => it.name === name && !it.rest && it.only !== "position");
    if (!parameter && !takesRest("named")) return `has no parameter named ${name}`;
    if (parameter && filled.has(parameter)) return `gets ${name} twice, by position and by name`;
    if (parameter) filled.add(parameter);
  }
  const missing = spread ? [] : parameters.filter((it) => !it.rest && !it.optional && !filled.has(it));
  const names = missing.map((parameter) => parameter.name || `parameter ${parameters.indexOf(parameter) + 1}`);
  return names.length > 0 ? `needs ${names.join(", ")}, which the call does not pass` : null;
}

/** Whether every call that fitted the old parameters, by number and by name, fits the new ones. */
export function acceptsOldCalls(before: readonly Parameter[][], after: readonly Parameter[][]): boolean {
  return before.every((parameters) => {
    const positional = positionalOf(parameters);
    const byName = parameters.filter((it) => it.only === "name" && !it.rest);
    const shapes: ArgumentShape[] = [
      {
        count: positional.filter((it) => !it.optional).length,
        named: byName.filter((it) => !it.optional).map((it) => it.name),
      },
      { count: positional.length, named: byName.map((it) => it.name) },
    ];
    return shapes.every((shape) => misfit(shape, after) === null);
  });
}
