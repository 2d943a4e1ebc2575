import { parseKey } from "@codereach/model";

/** An external key in words: "Router.get of express". */
export function describeKey(key: string): string {
  const parsed = parseKey(key);
  if (!parsed) return key;
  const name = parsed.segments.map((segment) => segment.name).join(".");
  return name && parsed.package ? `${name} of ${parsed.package}` : name || parsed.package;
}
