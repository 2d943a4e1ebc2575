import type { SymbolId } from "@codereach/model";
import type { Call } from "../folding/call.js";
import { symbolOf, textOf, textsOf } from "../folding/values.js";
import type { Project } from "../framework.js";
import { classesOf } from "../typing/classes.js";
import { perProject } from "../typing/memo.js";

const registered = perProject(
  ({ program }) =>
    new Map(
      program
        .calls("urls.register_converter")
        .map((call) => [textOf(call.argument(1, "type_name")), symbolOf(call.argument(0, "converter"))]),
    ),
);

/** The project's own converters that a call of `path` names. */
export const convertersIn = (project: Project, call: Call): SymbolId[] =>
  textsOf(call.argument(0, "route")).flatMap((route) =>
    [...route.matchAll(/<(\w+):\w+>/g)].flatMap(([, name]) => registered(project).get(name) ?? []),
  );

/** A request runs each converter's `to_python`, and asking for the URL by its name runs `to_url`. */
export const methodsOf = (
  project: Project,
  converters: readonly SymbolId[],
  name: "to_python" | "to_url",
): SymbolId[] => converters.flatMap((id) => classesOf(project).member(id, name) ?? []);
