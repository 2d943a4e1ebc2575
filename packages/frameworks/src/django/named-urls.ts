import { type KeyPlace, type RoutePath, type SymbolId, urlNameKey } from "@codereach/model";
import type { Reader } from "../folding/call.js";
import { joined } from "../folding/strings.js";
import { either, mapOptions, openIn, optionsOf, text, textOf, UNKNOWN, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { scanTemplates } from "../jinja/templates.js";
import { argument } from "../readers.js";
import { useUnnamed } from "../typing/uses.js";

const URL_TAG = /^\{%-?\s*url\s+["']([^"']+)["'](?!\|)/dg;
/** `redirect` also takes a URL, which has a slash or a dot. */
const NAME = /^[\w-]+(?::[\w-]+)*$/;
/** Starts the name of a hole that stands for a reversed URL, until the routes are known. */
const REVERSED = "reversed ";

const viewName = argument(0, "viewname");

/** What `reverse` returns. */
export const reversed: Reader = (call) =>
  mapOptions(viewName(call), (name) => ({
    kind: "text",
    parts: [{ kind: "unknown", name: REVERSED + (textOf(name) ?? ""), open: openIn(name) }],
  }));

/** Writes the path of the named route wherever a URL holds the result of `reverse`. */
export function withReversed(url: Value, named: ReadonlyMap<string, RoutePath[]>): Value {
  const asText = (path: RoutePath): Value =>
    joined([text(""), ...path.map((it) => (typeof it === "string" ? text(it) : UNKNOWN))]);
  return mapOptions(url, (option) => {
    if (option.kind !== "text") return option;
    const parts = option.parts.map((part) => {
      if (typeof part === "string") return text(part);
      const paths = part.name?.startsWith(REVERSED) ? named.get(part.name.slice(REVERSED.length)) : undefined;
      return paths ? either(paths.map(asText)) : part;
    });
    return joined([text(""), ...parts]);
  });
}

/** Adds each use of a route's name, in code and in templates. */
export async function deriveNameUses(project: Project, writers: ReadonlyMap<string, SymbolId[]>): Promise<void> {
  const { program, findings } = project;
  const use = (name: string | null, place: KeyPlace): void => {
    findings.key(urlNameKey("use", name, place));
    for (const id of writers.get(name ?? "") ?? []) useUnnamed(project, place, id);
  };
  const uses = [
    { calls: "urls.reverse", read: viewName, takesOnlyNames: true },
    { calls: ["shortcuts.redirect", "shortcuts.resolve_url"], read: argument(0, "to"), takesOnlyNames: false },
  ];
  for (const { calls, read, takesOnlyNames } of uses) {
    for (const call of program.calls(calls).flatMap((found) => program.trace(found, [read]))) {
      for (const name of optionsOf(read(call)).map(textOf))
        if (takesOnlyNames || NAME.test(name ?? "")) use(name ?? null, call.place);
    }
  }
  for (const { name, place } of await scanTemplates(project, URL_TAG)) use(name, place);
}
