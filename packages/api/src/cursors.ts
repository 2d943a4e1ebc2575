import { CodereachError, Graph, hashOf, isPreview, type Pin } from "@codereach/model";
import { type GraphQLResolveInfo, valueFromASTUntyped } from "graphql";
import type { Context } from "./context.js";
import { fieldsBelow } from "./selections.js";

/**
 * A cursor is an offset and the views that the list was drawn from, so that a later page continues the same list.
 * Views of many repositories are kept in the store under their hash, which keeps a cursor short.
 */
const MAX_INLINE = 300;
const SPACE = "cursor-views";
const KEPT_MILLISECONDS = 24 * 3600 * 1000;

type PackedPin = [repo: string, generation: number, overlay: string | null];

const packed = new WeakMap<Context, Map<string, Promise<string>>>();

async function pack({ services }: Context, json: string): Promise<string> {
  if (json.length <= MAX_INLINE) return `v${Buffer.from(json).toString("base64url")}`;
  const key = hashOf(json);
  await services.store.records.put(SPACE, key, json, Date.now() + KEPT_MILLISECONDS);
  return `k${key}`;
}

export async function cursorAt(context: Context, graphs: readonly Graph[], offset: number): Promise<string> {
  const json = JSON.stringify(
    graphs.map(({ view }) => view.repositories.map((pin): PackedPin => [pin.repo, pin.generation, pin.overlay])),
  );
  const known = packed.get(context) ?? new Map<string, Promise<string>>();
  const views = known.get(json) ?? pack(context, json);
  packed.set(context, known.set(json, views));
  return `${offset}.${await views}`;
}

const notACursor = (): CodereachError =>
  new CodereachError("BAD_INPUT", "`after` is not a cursor. Pass the `endCursor` of the page before.");

function split(cursor: string): { offset: number; views: string } {
  const [, offset, views] = /^(\d{1,9})\.([kv][\w-]+)$/.exec(cursor) ?? [];
  if (!offset || !views) throw notACursor();
  return { offset: Number(offset), views };
}

export const offsetOf = (cursor: string | null | undefined): number => (cursor ? split(cursor).offset : 0);

const isPackedPin = (pin: unknown): pin is PackedPin =>
  Array.isArray(pin) &&
  typeof pin[0] === "string" &&
  Number.isSafeInteger(pin[1]) &&
  (pin[2] === null || typeof pin[2] === "string");

function parseViews(json: string): Pin[][] {
  let views: unknown;
  try {
    views = JSON.parse(json);
  } catch {
    throw notACursor();
  }
  if (!Array.isArray(views) || views.length > 2) throw notACursor();
  return views.map((pins: unknown) => {
    if (!Array.isArray(pins) || pins.length === 0 || !pins.every(isPackedPin)) throw notACursor();
    return pins.map(([repo, generation, overlay]) => ({ repo, generation, overlay }));
  });
}

/** The `after` arguments of a field and of everything selected below it. */
function cursorsBelow(info: GraphQLResolveInfo): string[] {
  const cursors: string[] = [];
  for (const field of fieldsBelow(info)) {
    const after = field.arguments?.find(({ name }) => name.value === "after");
    const value = after && valueFromASTUntyped(after.value, info.variableValues);
    if (value && typeof value === "string") cursors.push(value);
  }
  return cursors;
}

/** The graphs that the cursors below a root field carry, or null on a first page. Only with `sourceOnly` may one be a preview. */
export async function graphsOfCursors(
  { services }: Context,
  info: GraphQLResolveInfo,
  sourceOnly = false,
): Promise<Graph[] | null> {
  const [views, other] = new Set(cursorsBelow(info).map((cursor) => split(cursor).views));
  if (!views) return null;
  if (other) {
    throw new CodereachError(
      "BAD_INPUT",
      "These cursors come from different answers. Page each list in its own query.",
    );
  }
  const key = views.slice(1);
  const json =
    views[0] === "v" ? Buffer.from(key, "base64url").toString() : await services.store.records.get(SPACE, key);
  if (json === null) {
    throw new CodereachError(
      "CURSOR_EXPIRED",
      "The state that this cursor describes is gone. Ask again from the first page.",
    );
  }
  const carried = parseViews(json);
  if (!sourceOnly && carried.flat().some(isPreview)) {
    const message = "This cursor is from before its repository was linked. Ask again from the first page.";
    throw new CodereachError("CURSOR_EXPIRED", message);
  }
  const restored = await Promise.all(carried.map((pins) => services.views.restoreView(pins)));
  return restored.length > 0 ? restored.map((view) => new Graph(services.store, view)) : null;
}
