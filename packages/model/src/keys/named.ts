import { repoOfId } from "../ids.js";
import { type KeyDetail, type KeyKind, type KeyPlace, type KeyScope, keyRow, UNKNOWN_WORD } from "./kind.js";
import type { KeyRole, KeyRow } from "./rows.js";

export type NamedKeyDetail = Omit<KeyDetail, "scope" | "joins"> & {
  readonly [more: string]: KeyRow["detail"] | undefined;
};

/** Makes the rows of one kind. A null name is one that could not be worked out: answers count it, and join it to nothing. */
export type NamedKey = (role: KeyRole, name: string | null, place: KeyPlace, detail?: NamedKeyDetail) => KeyRow;

/** A kind whose uses repeat the name of their provider. Its rows carry its rules, so it needs no registering. */
export function namedKey(kind: string, rules: { scope: KeyScope; joins: "one" | "all" }): NamedKey {
  return (role, name, place, detail) => {
    const area = rules.scope === "view" ? "" : `${repoOfId(place.from)}:`;
    const words = [name ? area + name : UNKNOWN_WORD];
    return keyRow({ role, kind, name: name ?? "{}", words, detail: { ...detail, ...rules } }, place);
  };
}

export const byName: KeyKind = {
  match: (use, providers) =>
    providers
      .filter(({ name }) => name === use.name)
      .map((provider) => ({ provider, isSure: true, shared: "telling" })),
};

export const topicKey = namedKey("topic", { scope: "view", joins: "all" });
export const templateKey = namedKey("template", { scope: "repository", joins: "one" });
/** One name stands for every method and every path of its route. */
export const urlNameKey = namedKey("url-name", { scope: "application", joins: "all" });
export const settingKey = namedKey("setting", { scope: "repository", joins: "all" });

export const UNKNOWN_ROUTE = "unknown-route";
/** Stands, without a name, where a route is registered whose path could not be worked out. */
export const unknownRouteKey = namedKey(UNKNOWN_ROUTE, { scope: "repository", joins: "all" });

export const KNOWN_HOOKS = "known-hooks";
/** A class declares this when a framework has marked every method that its base from outside may call. */
export const knownHooksKey = namedKey(KNOWN_HOOKS, { scope: "repository", joins: "all" });
