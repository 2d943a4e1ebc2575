import { type EditRules, type Parameter, splitList } from "@codereach/model";
import { propertyName } from "./accessors.js";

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
  // Kotlin reads a getter as a property, and must call a method that is no longer one.
  spellings({ kind, overloads }, name) {
    const stem = /^get(\p{Lu}.*)/u.exec(name)?.[1];
    return kind === "METHOD" && overloads[0]?.length === 0 ? [stem ? propertyName(stem) : `${name}()`] : [];
  },
  afterMemberKey: /^(:(?!=)|\()/,
  bareKeys: true,
};
