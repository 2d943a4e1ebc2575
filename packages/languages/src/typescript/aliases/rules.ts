import { RE2JS } from "re2js";
import { joinPath, matchPattern } from "../paths.js";

/** Where an alias leads: to a path in the repository, or to a package. */
export type AliasTarget = { path: string } | { specifier: string };

export interface AliasRule {
  /** Empty for a specifier that the rule does not match. */
  targetsOf(specifier: string): AliasTarget[];
  /** It matches any name, so a name that leads to no file may still be a package. */
  catchesAll: boolean;
}

/** Tells a path from a package, once a target's blanks are filled in. */
export type Locate = (target: string) => AliasTarget[];

/** A name stands for itself and for all below it. With a `*` it is a pattern, and with a final `$` it is exact. */
export function namedRule(name: string, targets: readonly string[], locate: Locate): AliasRule {
  const stem = name.replace(/(?<=.)[/$]$/, "");
  const rewrite = (specifier: string): string[] => {
    if (name.includes("*")) {
      const star = matchPattern({ [name]: true }, specifier)?.star;
      const filled = (target: string): string => (target.includes("*") ? target : `${target}/*`);
      return star === undefined ? [] : targets.map((target) => filled(target).replace("*", () => star));
    }
    const isMatch = specifier === stem || (!/.\$$/.test(name) && specifier.startsWith(`${stem}/`));
    return isMatch ? targets.map((target) => target.replace(/(?<=.)\/\*?$/, "") + specifier.slice(stem.length)) : [];
  };
  return { targetsOf: (specifier) => rewrite(specifier).flatMap(locate), catchesAll: name === "*" };
}

export const sourceRootRule = (folder: string): AliasRule => ({
  targetsOf: (specifier) => [{ path: joinPath(folder, specifier) }],
  catchesAll: true,
});

/** A repository's own expression runs in linear time. Undefined for one that RE2 cannot run, such as a look-ahead. */
export function compilePattern(source: string): RE2JS | undefined {
  try {
    return RE2JS.compile(source);
  } catch {
    return undefined;
  }
}

/** A target takes the place of the whole specifier, or only of the part that matched. */
export function patternRule(pattern: RE2JS, targets: readonly string[], whole: boolean, locate: Locate): AliasRule {
  const targetsOf = (specifier: string): AliasTarget[] => {
    const found = pattern.matcher(specifier);
    if (!found.find()) return [];
    const group = (_: string, number: string): string =>
      (Number(number) <= found.groupCount() && found.group(Number(number))) || "";
    return targets.flatMap((target) => {
      const filled = target.replace(/[$\\](\d)/g, group);
      return locate(whole ? filled : specifier.slice(0, found.start()) + filled + specifier.slice(found.end()));
    });
  };
  return { targetsOf, catchesAll: pattern.matcher("any-package").find() };
}
