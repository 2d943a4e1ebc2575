import type { RouteParameter, RoutePath } from "@codereach/model";
import { type PathSyntax, pathSyntax } from "../http/paths.js";

const CONVERTERS = new Map<string, Omit<RouteParameter, "name">>([
  ["int", { constraint: "integer" }],
  ["slug", { constraint: "slug" }],
  ["uuid", { constraint: "uuid" }],
  ["path", { wildcard: true }],
]);

/** `<name>` and `<int:id>`. `custom` has the regular expression of each converter that the project registers. */
export const converterPaths = (custom: ReadonlyMap<string, string>): PathSyntax =>
  pathSyntax(/<(?:(\w+):)?(\w+)>/g, ([, converter = "", name = ""]) => {
    const pattern = custom.get(converter);
    return pattern ? parameterOf(name, pattern) : { name, ...CONVERTERS.get(converter) };
  });

export function parameterOf(name: string, pattern: string): RouteParameter {
  if (/^[\w-]+(?:\|[\w-]+)*$/.test(pattern)) return { name, constraint: { oneOf: pattern.split("|") } };
  if (/^\[\^\/\]\+\??$/.test(pattern)) return { name };
  const outsideClasses = pattern.replace(/\[(?:\\.|[^\]\\])*\]/g, "");
  const takesSlash = /(?<!\\)\.[*+]|\\S|\//.test(outsideClasses) || /\[(?!\^)[^\]]*\/[^\]]*\]/.test(pattern);
  if (!takesSlash) return { name, constraint: { pattern } };
  return /^\.\*\??$/.test(pattern) ? { name, wildcard: true, optional: true } : { name, wildcard: true };
}

const MAX_VARIANTS = 16;
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:P?<\w+>|<?[:=!]))?|\{\d*,?\d*\}|[\s\S]/g;
const QUANTIFIER = /^(?:[*+?]|\{.+\})$/;

/** The paths that a regular expression matches: one for each alternative, and for each part that may be left out. */
export function regexPaths(pattern: string): RoutePath[] {
  const tokens = pattern.match(TOKEN) ?? [];
  let at = 0;

  function atom(): RoutePath[] {
    const start = at;
    const token = tokens[at++] ?? "";
    const inner = token.startsWith("(") ? alternatives() : [];
    const body = tokens.slice(start + 1, at).join("");
    if (token.startsWith("(")) at++;
    let times = "";
    while (QUANTIFIER.test(tokens[at] ?? "")) times += tokens[at++];
    if (/^(?:[$^]|\\[AZb]|\(\?<?[=!])$/.test(token)) return [[]];
    const name = /<(\w+)>/.exec(token)?.[1];
    const isClass = /^(?:\[.|\\[a-zA-Z])/.test(token) || (token === "." && times !== "");
    if (isClass || (times !== "" && times !== "?"))
      return [[parameterOf(name ?? "value", tokens.slice(start, at).join(""))]];
    let once: RoutePath[] = [[token.replace(/^\\/, "")]];
    if (token.startsWith("(")) {
      const isStructure = token === "(?:" || (!name && /\(|^\/|\/$/.test(body));
      once = isStructure ? inner : [[parameterOf(name ?? "value", body)]];
    }
    return times === "?" ? [...once, []] : once;
  }

  function alternatives(): RoutePath[] {
    const done: RoutePath[] = [];
    let current: RoutePath[] = [[]];
    while (at < tokens.length && tokens[at] !== ")") {
      if (tokens[at] === "|") {
        at++;
        done.push(...current);
        current = [[]];
      } else {
        const next = atom();
        current = current.flatMap((left) => next.map((right) => appended(left, right))).slice(0, MAX_VARIANTS);
      }
    }
    return [...done, ...current].slice(0, MAX_VARIANTS);
  }

  return alternatives();
}

/** Django joins a prefix and a path as they are, with no slash of its own. */
export function appended(left: RoutePath, right: RoutePath): RoutePath {
  const [last, first] = [left.at(-1), right[0]];
  return typeof last === "string" && typeof first === "string"
    ? [...left.slice(0, -1), last + first, ...right.slice(1)]
    : [...left, ...right];
}
