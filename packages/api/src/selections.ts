import { type FieldNode, type GraphQLResolveInfo, Kind, type SelectionNode } from "graphql";

/** A field and every field that is selected below it, also through fragments. */
export function fieldsBelow({ fieldNodes, fragments }: GraphQLResolveInfo): FieldNode[] {
  const selections = new Set<SelectionNode>(fieldNodes);
  for (const node of selections) {
    const holder = node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node;
    for (const selection of holder?.selectionSet?.selections ?? []) selections.add(selection);
  }
  return [...selections].filter((node) => node.kind === Kind.FIELD);
}
