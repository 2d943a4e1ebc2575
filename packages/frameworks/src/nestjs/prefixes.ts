import { lastName } from "../folding/names.js";
import { isNothing, itemsOf, NOTHING, textOf, type Value } from "../folding/values.js";
import { pathTexts } from "../http/paths.js";
import { colonPaths } from "../javascript/paths.js";
import type { Application } from "./applications.js";

/** The name of a member of one of Nest's enums. */
const memberName = (value: Value): string | undefined => (value.kind === "outside" ? lastName(value.name) : undefined);

const trimmed = (path: string): string => path.replace(/^\/+|\/+$/g, "");

/** Whether an entry of `exclude` covers a route, whose parameters count as plain text. */
function covers(pattern: string, path: string): boolean {
  let rest = trimmed(path);
  for (const part of colonPaths(trimmed(pattern))) {
    if (typeof part !== "string" && part.wildcard) return true;
    if (typeof part !== "string") rest = rest.replace(/^[^/]+/, "");
    else if (rest.startsWith(part)) rest = rest.slice(part.length);
    else return false;
  }
  return rest === "";
}

export function globalPrefixes({ prefix: call }: Application, method: string, path: string): string[] {
  if (!call) return [""];
  const isExcluded = itemsOf(call.member(call.argument(1), "exclude")).some((entry) => {
    const isRecord = entry.kind === "record";
    const pattern = textOf(isRecord ? call.member(entry, "path") : entry);
    const only = (isRecord && memberName(call.member(entry, "method"))) || "ALL";
    return pattern !== undefined && ["ALL", method].includes(only) && covers(pattern, path);
  });
  return isExcluded ? [""] : pathTexts(call.argument(0));
}

/** The segment for each version of a route. Only versioning by URI, which is the default kind, has one. */
export function versionSegments({ versioning: call }: Application, own: Value): string[] {
  if (!call) return [""];
  const option = (name: string): Value => call.member(call.argument(0), name);
  if ((memberName(option("type")) ?? "URI") !== "URI") return [""];
  const prefix = isNothing(option("prefix")) ? "v" : (textOf(option("prefix")) ?? "");
  const versions = itemsOf(isNothing(own) ? option("defaultVersion") : own);
  return (versions.length > 0 ? versions : [NOTHING]).flatMap((version) =>
    memberName(version) === "VERSION_NEUTRAL" ? "" : pathTexts(version).map((it) => it && prefix + it),
  );
}
