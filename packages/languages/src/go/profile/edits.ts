import { type EditRules, type Parameter, splitList } from "@codereach/model";

const parameterOf = (item: string): Parameter => ({
  name: /^\w+/.exec(item)?.[0] ?? "",
  type: /^\w+\s+(.+)/.exec(item)?.[1],
  ...(item.includes("...") && { rest: "positional" }),
});

const isTest = (path: string): boolean => path.endsWith("_test.go");

export const edits: EditRules = {
  readParameters: (signature, open) => splitList(signature, open)?.map(parameterOf) ?? null,
  // Only build tags let two files of a package declare one name.
  variants: { areAlike: (symbol, other) => other.path !== symbol.path && isTest(other.path) === isTest(symbol.path) },
  afterMemberKey: /^(:(?!=)|\()/,
  bareKeys: true,
};
