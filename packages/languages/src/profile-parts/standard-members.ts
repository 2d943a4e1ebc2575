import { type HasMember, parseKey } from "@codereach/model";

/** Reads a table in which each line is `type|bases|members`. The member `*` stands for any name. */
export function membersIn(table: string): HasMember {
  const has = (type: string, name: string, seen: Set<string>): boolean | undefined => {
    if (seen.has(type)) return false;
    seen.add(type);
    const start = table.indexOf(`\n${type}|`) + 1;
    if (start === 0) return undefined;
    const [, bases = [], members = []] = table
      .slice(start, table.indexOf("\n", start))
      .split("|")
      .map((column): string[] => column.match(/\S+/g) ?? []);
    return members.includes(name) || members.includes("*") || bases.some((base) => has(base, name, seen) !== false);
  };
  return (key, name) => {
    const parsed = key.startsWith("builtin:") ? parseKey(key) : null;
    return parsed
      ? has([parsed.package, ...parsed.segments.map((it) => it.name)].join("."), name, new Set())
      : undefined;
  };
}
