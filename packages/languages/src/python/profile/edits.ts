import { type EditRules, type Parameter, type SymbolRow, splitList } from "@codereach/model";

function parametersOf(items: string[], target: SymbolRow): Parameter[] {
  const parameters: Parameter[] = [];
  let onlyByName = false;
  for (const [index, item] of items.entries()) {
    const [, stars = "", name = "", type] = /^(\*{0,2})(\w*)\s*(?::\s*([^=]+))?/.exec(item) ?? [];
    if (item === "/") for (const earlier of parameters) earlier.only = "position";
    const isReceiver = index === 0 && target.kind !== "FUNCTION" && ["self", "cls"].includes(name);
    if (name && !isReceiver) {
      parameters.push({
        name,
        type: type?.trim(),
        ...(stars && { rest: stars === "*" ? "positional" : "named" }),
        ...(item.includes("=") && { optional: true }),
        ...(onlyByName && !stars && { only: "name" }),
      });
    }
    onlyByName ||= stars === "*";
  }
  return parameters;
}

export const edits: EditRules = {
  readParameters(signature, open, target) {
    const items = splitList(signature, open, true);
    return items && parametersOf(items, target);
  },
  // A declaration is repeated in its stub, and in the other branches of an `if`.
  variants: {
    otherPaths: (path) => [path.endsWith(".pyi") ? path.slice(0, -1) : `${path}i`],
    areAlike: (symbol, other) => other.path !== symbol.path || other.parent === symbol.parent,
  },
  afterMemberKey: /^=(?!=)/,
};
