import type { SymbolId } from "../../ids.js";
import { type KeyDetail, type KeyPlace, keyRow } from "../kind.js";
import type { KeyRow } from "../rows.js";
import { splitSegments } from "./segments.js";
import { routeWords } from "./words.js";

export const HTTP = "http";
export const ANY_METHOD = "ANY";

export type RouteParameter = {
  name: string;
  /** What a value must be. A pattern is a regular expression, and only one of a single repeated class is applied. */
  constraint?: "integer" | "number" | "uuid" | "slug" | { oneOf: readonly string[] } | { pattern: string };
  /** Takes one segment or more. */
  wildcard?: true;
  /** Its segment may be left out. */
  optional?: true;
};

/** `["/users/", { name: "id" }, ".json"]` */
export type RoutePath = readonly (string | RouteParameter)[];

export type Route = Pick<KeyDetail, "application" | "service" | "generated"> & {
  /** In upper case, or ANY_METHOD. A route with several methods is a row for each. */
  method: string;
  /** The whole path, with the prefixes of every mount. */
  path: RoutePath;
  /** Which of several routes that match answers: the one registered first, or the one whose segments are most literal. */
  precedence: "order" | "specificity";
  /** Its place among the routes of its application. */
  order?: number;
  /** A request reaches it with or without a trailing slash, perhaps by a redirect. */
  lenientSlash?: boolean;
  /** A request reaches it in upper or lower case. */
  ignoresCase?: boolean;
  /** The handler's symbol, or the lines of an inline one, which lies in the route's file. Left out when it is not known. */
  handler?: SymbolId | { line: number; endLine: number };
};

const written = (path: RoutePath, show: (parameter: RouteParameter) => string): string =>
  path
    .map((part) => (typeof part === "string" ? part : `{${show(part)}}`))
    .join("")
    .replace(/^\/?/, "/");

/** `/users/{id}` */
export const showRoutePath = (path: RoutePath): string => written(path, ({ name }) => name);

/** `GET /users/{id}`, which is the name of the route's symbol. */
export const routeName = ({ method, path }: Pick<Route, "method" | "path">): string =>
  `${method} ${showRoutePath(path)}`;

/** The row of a route, whose `from` is its ROUTE symbol. An operation of a contract has the role "declare". */
export function routeKey(route: Route, place: KeyPlace, role: "serve" | "declare" = "serve"): KeyRow<Route> {
  const name = `${route.method} ${written(route.path, () => "")}`;
  return keyRow({ role, kind: HTTP, name, words: routeWords(splitSegments(route.path)), detail: route }, place);
}
