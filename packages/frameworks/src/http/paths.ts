import type { RouteParameter, RoutePath } from "@codereach/model";
import { isNothing, optionsOf, partsOf, type Value } from "../folding/values.js";

/** Turns a path as a framework writes it into literal text and parameters. */
export type PathSyntax = (written: string) => RoutePath;

/** A syntax in which each match of a global pattern is a parameter. */
export const pathSyntax =
  (pattern: RegExp, parameterOf: (match: RegExpMatchArray) => RouteParameter): PathSyntax =>
  (written) => {
    const path: (string | RouteParameter)[] = [];
    let from = 0;
    for (const match of written.matchAll(pattern)) {
      path.push(written.slice(from, match.index), parameterOf(match));
      from = match.index + match[0].length;
    }
    return [...path, written.slice(from)].filter((part) => part !== "");
  };

/** Stands on both sides of a hole's name while paths are joined as text. No path holds it. */
const MARK = "\0";

/** Each alternative of a path or a prefix as text. What is left out or comes from an unset variable is empty. */
export const pathTexts = (value: Value): string[] =>
  optionsOf(value).flatMap((option) => {
    if (option.kind === "list") return option.items.length > 0 ? option.items.flatMap(pathTexts) : [""];
    if (isNothing(option)) return [""];
    const shown = partsOf(option).map((part) => {
      if (typeof part === "string") return part.replaceAll(MARK, "");
      return part.isUnset ? "" : `${MARK}${part.name?.replace(/\W/g, "") || "unknown"}${MARK}`;
    });
    return shown.join("");
  });

/** Whether nothing of a path is known, so that a route made of it would answer every request. */
export const isAllHoles = (written: string): boolean =>
  written.includes(MARK) && written.split(MARK).every((piece, index) => index % 2 === 1 || /^\/*$/.test(piece));

/** A hole becomes a parameter that is named after its variable. */
export const parsePath = (written: string, syntax: PathSyntax): RoutePath =>
  written.split(MARK).flatMap((piece, index) => (index % 2 === 1 ? [{ name: piece }] : syntax(piece)));

/** Puts exactly one slash between a prefix and a path. */
export const joinPaths = (prefix: string, path: string): string =>
  prefix && path ? `${prefix.replace(/\/+$/, "")}/${path.replace(/^\/+/, "")}` : prefix || path;
