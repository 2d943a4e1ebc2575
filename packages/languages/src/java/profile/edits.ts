import { type EditRules, type Parameter, splitList } from "@codereach/model";

const parameterOf = (item: string): Parameter => ({
  name: /[\w$]+$/.exec(item)?.[0] ?? "",
  type: /(\S+)\s+\S+$/.exec(item)?.[1],
  ...(item.includes("...") && { rest: "positional" }),
});

export const edits: EditRules = {
  readParameters: (signature, open) => splitList(signature, open, true)?.map(parameterOf) ?? null,
  // A top-level class stands in a file of its name.
  pathAfterRename: ({ path, name }, newName) =>
    `/${path}`.endsWith(`/${name}.java`) ? `${path.slice(0, -`${name}.java`.length)}${newName}.java` : undefined,
  afterMemberKey: /^(:(?!=)|\()/,
  bareKeys: true,
};
