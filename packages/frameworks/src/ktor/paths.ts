import type { Call } from "../folding/call.js";
import { constructorOf } from "../folding/members.js";
import type { Program } from "../folding/program.js";
import { NOTHING, type Value } from "../folding/values.js";
import { pathSyntax } from "../http/paths.js";
import { onBase } from "../http/requests.js";
import { classOf, typeIn } from "../jvm/classes.js";

/** `{id}`, `{id?}`, `{rest...}`, `{...}` and `*`. */
export const ktorPaths = pathSyntax(/\{([\w-]*)(\?|\.\.\.)?\}|\*/g, ([, name, mark]) => {
  if (mark === "...") return { name: name || "path", wildcard: true, optional: true };
  return mark ? { name: name ?? "", optional: true } : { name: name || "any" };
});

const MAX_PARENTS = 8;

/** The path of a class with `@Resource`, behind that of the resource which its constructor takes as a parent. */
export function resourcePath(program: Program, type: Value, depth = 0): Value | undefined {
  const id = classOf(type);
  const [annotation] = id && depth < MAX_PARENTS ? program.annotationsOn(id, "Resource") : [];
  if (!id || !annotation) return undefined;
  const made = constructorOf(program.folder, id, program.scope);
  const parents = made?.fact.parameters.map((it) =>
    resourcePath(program, typeIn(program, made.file, it.type), depth + 1),
  );
  return onBase(parents?.find(Boolean) ?? NOTHING, annotation.argument(0, "path"));
}

/** The type in `get<Articles> { … }`. */
export const typeArgumentOf = ({ callee }: Call): Value | undefined =>
  callee.kind === "outside" ? callee.typeArguments?.[0] : undefined;
