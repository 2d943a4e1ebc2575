import { type GraphQLField, type GraphQLObjectType, getNamedType, isLeafType, isObjectType } from "graphql";

/** What a field below the root is given, if it takes the first of these. */
const ARGUMENTS = { first: "(first: 30)", line: "(line: 1, column: 20)" };

/** An operation that selects every field reachable from a root field, and takes each argument as a variable. */
export function wholeOperation(kind: string, root: GraphQLField<unknown, unknown>): string {
  const fragments = new Map<string, string>();

  function below(field: GraphQLField<unknown, unknown>, around: GraphQLObjectType[]): string {
    const type = getNamedType(field.type);
    if (isLeafType(type)) return "";
    if (!isObjectType(type)) throw new Error(`${field.name} gives ${type}, which this walk cannot select from yet.`);
    const fields = Object.values(type.getFields());
    if (around.includes(type)) {
      const leaves = fields.filter((each) => isLeafType(getNamedType(each.type)));
      return `{ ${leaves.map(({ name }) => name).join(" ")} }`;
    }
    if (!fragments.has(type.name)) {
      const selected = fields.map((each) => {
        const given = each.args.map(({ name }) => ARGUMENTS[name] ?? "").join("");
        return `${each.name}${given} ${below(each, [...around, type])}`;
      });
      fragments.set(type.name, `fragment ${type.name} on ${type.name} { ${selected.join(" ")} }`);
    }
    return `{ ...${type.name} }`;
  }

  const selection = below(root, []);
  const bracketed = (parts: string[]) => (parts.length > 0 ? `(${parts.join(", ")})` : "");
  const declared = bracketed(root.args.map(({ name, type }) => `$${name}: ${type}`));
  const passed = bracketed(root.args.map(({ name }) => `${name}: $${name}`));
  return [`${kind} ${declared} { ${root.name}${passed} ${selection} }`, ...fragments.values()].join("\n");
}
