import type { Pace } from "@codereach/model";
import {
  defaultFieldResolver,
  type GraphQLField,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNamedType,
  isIntrospectionType,
  isLeafType,
  isObjectType,
} from "graphql";
import type { Context } from "../context.js";

/** Follows one answer while it is built. */
export interface Meter extends Pace {
  /** As `signal.aborted`, which costs too much to ask at every field. */
  readonly isStopped: boolean;
  /** Counts bytes of the answer, and aborts the signal when there are too many. */
  add(bytes: number): void;
}

declare module "../context.js" {
  interface Context {
    meter?: Meter;
  }
}

/** The quotes, the colon and the comma that JSON puts around a field. */
const PUNCTUATION = 4;
const SMALL_VALUE = 4;

function bytesOf(value: unknown): number {
  if (typeof value === "string") return Buffer.byteLength(value) + 2;
  return Array.isArray(value) ? value.reduce((sum: number, item) => sum + bytesOf(item) + 1, 2) : SMALL_VALUE;
}

/**
 * The request has been answered with its error by then. Throwing would make an error object for each field that is left,
 * whereas a promise that never settles is collected with all that waits for it.
 */
const abandoned = (): Promise<never> => new Promise(() => {});

function meterField(field: GraphQLField<unknown, Context>): void {
  const { resolve = defaultFieldResolver } = field;
  const isLeaf = isLeafType(getNamedType(field.type));
  function run(meter: Meter, source: unknown, args: object, context: Context, info: GraphQLResolveInfo): unknown {
    if (meter.isStopped) return abandoned();
    const value = resolve(source, args, context, info);
    return value instanceof Promise ? value.then((it) => counted(meter, it, info)) : counted(meter, value, info);
  }
  function counted(meter: Meter, value: unknown, { path }: GraphQLResolveInfo): unknown {
    meter.add(String(path.key).length + PUNCTUATION + (isLeaf ? bytesOf(value) : 0));
    return value;
  }
  field.resolve = (source, args, context, info) => {
    const { meter } = context;
    if (!meter) return resolve(source, args, context, info);
    const turn = isLeaf || meter.isStopped ? undefined : meter.turn();
    return turn ? turn.then(() => run(meter, source, args, context, info)) : run(meter, source, args, context, info);
  };
}

const metered = new WeakSet<GraphQLSchema>();

/** Makes every field report to the meter of its request, where there is one. */
export function meterFields(schema: GraphQLSchema): void {
  if (metered.has(schema)) return;
  metered.add(schema);
  for (const type of Object.values(schema.getTypeMap())) {
    if (isObjectType(type) && !isIntrospectionType(type)) Object.values(type.getFields()).forEach(meterField);
  }
}
