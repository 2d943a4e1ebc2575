import { either, firstOpen, optionsOf, partsOf, type Text, text, textOf, UNKNOWN, type Value } from "./values.js";

/** Doubling a string in each of a few dozen constants would fill the memory. */
const MAX_CHARACTERS = 4000;
const MAX_PARTS = 100;
const MAX_ITEMS = 10_000;
const MAX_COMBINATIONS = 32;

function joinTwo(left: Value, right: Value): Value {
  const lists = [left, right].filter(({ kind }) => kind === "list");
  if (lists.length > 0) {
    const items = [left, right].flatMap((side) => (side.kind === "list" ? side.items : [side]));
    return items.length > MAX_ITEMS ? UNKNOWN : { kind: "list", items };
  }
  if (left.kind === "literal" && right.kind === "literal") return UNKNOWN;
  const parts: Text["parts"][number][] = [];
  for (const part of [...partsOf(left), ...partsOf(right)]) {
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else parts.push(part);
  }
  const isHuge = parts.length > MAX_PARTS || parts.some((it) => typeof it === "string" && it.length > MAX_CHARACTERS);
  return isHuge ? UNKNOWN : { kind: "text", parts };
}

/** Concatenates strings or lists, in each combination of their alternatives. */
export function joined(values: readonly Value[]): Value {
  const [first = text(""), ...others] = values;
  return others.reduce((left, right) => {
    const lefts = optionsOf(left);
    const rights = lefts.length * optionsOf(right).length > MAX_COMBINATIONS ? [UNKNOWN] : optionsOf(right);
    return either(lefts.flatMap((one) => rights.map((other) => joinTwo(one, other))));
  }, first);
}

const PLACEHOLDERS = {
  percent: /%%|%(?:\((\w+)\)|(\d+)\$|\[(\d+)\])?[-+#0 ]*\d*(?:\.\d+)?[a-zA-Z]/g,
  braces: /\{\{|\}\}|\{(\w*)([.[][^{}!:]*)?(?:[!:,][^{}]*)?\}/g,
};

/** Fills a template. An argument that is missing leaves a hole. */
export function formatted(
  style: keyof typeof PLACEHOLDERS,
  template: Value,
  args: readonly Value[],
  named: (name: string) => Value,
): Value {
  let next = 0;
  const filling = ([whole, name, second, third]: RegExpMatchArray): Value => {
    if (whole === "%%" || whole === "{{" || whole === "}}") return text(whole.slice(1));
    if (style === "percent") {
      const position = second ?? third;
      return name ? named(name) : (args[position ? Number(position) - 1 : next++] ?? UNKNOWN);
    }
    const value = !name || /^\d+$/.test(name) ? (args[name ? Number(name) : next++] ?? UNKNOWN) : named(name);
    return second ? UNKNOWN : value;
  };
  const fill = (part: Text["parts"][number]): Value[] => {
    if (typeof part !== "string") return [part];
    const pieces: Value[] = [];
    let from = 0;
    for (const match of part.matchAll(PLACEHOLDERS[style])) {
      pieces.push(text(part.slice(from, match.index)), filling(match));
      from = match.index + match[0].length;
    }
    return [...pieces, text(part.slice(from))];
  };
  return either(
    optionsOf(template).map((option): Value => {
      const open = textOf(option) === undefined ? firstOpen([option]) : undefined;
      if (open || option.kind !== "text") return { kind: "unknown", open };
      next = 0;
      return joined([text(""), ...option.parts.flatMap(fill)]);
    }),
  );
}
