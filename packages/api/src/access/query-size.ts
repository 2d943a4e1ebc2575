import {
  type DocumentNode,
  type ExecutionArgs,
  type FieldNode,
  type GraphQLNamedType,
  getNamedType,
  getNullableType,
  getOperationAST,
  getVariableValues,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from "graphql";
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from "../connections.js";

export interface QuerySize {
  depth: number;
  aliases: number;
  /** How many objects the answer could hold, plus a charge for each question. */
  cost: number;
}

/** A root field searches or traverses, however little of its answer is selected. */
const QUESTION_COST = 10_000;
/** What a list that has no pages is taken to hold. */
const PLAIN_LIST = 10;

const NOTHING: QuerySize = { depth: 0, aliases: 0, cost: 0 };

const beside = (a: QuerySize, b: QuerySize): QuerySize => ({
  depth: Math.max(a.depth, b.depth),
  aliases: a.aliases + b.aliases,
  cost: a.cost + b.cost,
});

const fragmentsOf = ({ definitions }: DocumentNode) =>
  new Map(definitions.flatMap((it) => (it.kind === Kind.FRAGMENT_DEFINITION ? [[it.name.value, it] as const] : [])));

/** Measures a validated operation without running it. One that cannot run has no size. */
export function sizeOf({ schema, document, operationName, variableValues }: ExecutionArgs): QuerySize {
  const operation = getOperationAST(document, operationName);
  const root = operation && schema.getRootType(operation.operation);
  if (!operation || !root) return NOTHING;
  const { coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], variableValues ?? {});
  const fragments = fragmentsOf(document);
  // Fragments that each spread the next twice would otherwise take exponential time.
  const measured = new Map<SelectionSetNode, QuerySize>();

  function pageSizeOf({ arguments: given }: FieldNode): number {
    const first = given?.find(({ name }) => name.value === "first");
    const size = first && valueFromASTUntyped(first.value, coerced);
    return typeof size === "number" ? Math.min(Math.max(size, 1), MAX_PAGE_SIZE) : DEFAULT_PAGE_SIZE;
  }

  function ofField(node: FieldNode, parent: GraphQLNamedType | undefined): QuerySize {
    const name = node.name.value;
    const own = isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[name] : undefined;
    const field = own ?? [SchemaMetaFieldDef, TypeMetaFieldDef].find((meta) => meta.name === name);
    const aliases = node.alias ? 1 : 0;
    const charge = own && parent === root ? QUESTION_COST : 0;
    if (!field || !node.selectionSet) return { depth: 1, aliases, cost: charge };
    const below = ofSelections(node.selectionSet, getNamedType(field.type));
    const isPlainList = isListType(getNullableType(field.type)) && name !== "nodes";
    const times = field.args.some((arg) => arg.name === "first") ? pageSizeOf(node) : isPlainList ? PLAIN_LIST : 1;
    // A page's frame is no part of each item, and costs nothing.
    const itself = name === "nodes" || name === "pageInfo" ? 0 : 1;
    return { depth: below.depth + 1, aliases: below.aliases + aliases, cost: charge + times * (itself + below.cost) };
  }

  function ofSelections(set: SelectionSetNode, parent: GraphQLNamedType | undefined): QuerySize {
    const size =
      measured.get(set) ??
      set.selections
        .map((node) => {
          if (node.kind === Kind.FIELD) return ofField(node, parent);
          const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
          if (!fragment) return NOTHING;
          const narrowed = fragment.typeCondition && schema.getType(fragment.typeCondition.name.value);
          return ofSelections(fragment.selectionSet, narrowed ?? parent);
        })
        .reduce(beside, NOTHING);
    measured.set(set, size);
    return size;
  }

  return ofSelections(operation.selectionSet, root);
}
