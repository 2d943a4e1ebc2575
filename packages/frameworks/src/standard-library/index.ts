import type { Reader } from "../folding/call.js";
import { TEXT_TYPE } from "../folding/members.js";
import { members } from "../folding/names.js";
import { joined } from "../folding/strings.js";
import { isNothing, mapOptions, openIn, partsOf, type Text, text, textOf, type Value } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { onBase } from "../http/requests.js";
import { parametrized } from "../python/parametrize.js";
import { argument, receiver } from "../readers.js";

const ORIGIN = /^\w+:\/\/[^/]*/;

const unknownFrom = (value: Value): Value => ({ kind: "unknown", open: openIn(value) });

/** Removes the given characters, or else white space, from the ends of the receiver. */
const stripping =
  (start: boolean, end: boolean): Reader =>
  (call) =>
    mapOptions(call.receiver, (value) => {
      const characters = isNothing(call.argument(0)) ? " \t\n" : textOf(call.argument(0));
      if (value.kind !== "text" || characters === undefined) return unknownFrom(value);
      const parts = value.parts.map((part, index): Text["parts"][number] => {
        if (typeof part !== "string") return part;
        let [from, to] = [0, part.length];
        while (start && index === 0 && from < to && characters.includes(part.charAt(from))) from++;
        while (end && index === value.parts.length - 1 && from < to && characters.includes(part.charAt(to - 1))) to--;
        return part.slice(from, to);
      });
      return { kind: "text", parts: parts.filter((part) => part !== "") };
    });

/** Resolves a reference against a base as a browser does, so a path that starts with a slash keeps only the origin. */
const resolving =
  (base: Reader, reference: Reader): Reader =>
  (call) =>
    mapOptions(reference(call), (url) =>
      mapOptions(base(call), (from) => {
        const [start] = partsOf(url);
        const [head] = partsOf(from);
        if (isNothing(from) || (typeof start === "string" && ORIGIN.test(start))) return url;
        const origin = typeof head === "string" ? ORIGIN.exec(head)?.[0] : undefined;
        if (typeof start !== "string" || start.startsWith("/"))
          return joined([origin ? text(origin) : unknownFrom(from), url]);
        const whole = textOf(from);
        const folder = whole === undefined ? from : text(whole === origin ? whole : whole.replace(/\/[^/]*$/, ""));
        return joined([folder, text("/"), url]);
      }),
    );

const joining: Reader = (call) => {
  const list = call.argument(0);
  if (list.kind !== "list") return unknownFrom(list);
  return joined([text(""), ...list.items.flatMap((item, index) => (index > 0 ? [call.receiver, item] : [item]))]);
};

/** Fills a placeholder, as in `"/users/:id".replace(":id", id)`. Languages differ on text that occurs twice. */
const replacing =
  (whole: Reader, at: number): Reader =>
  (call) =>
    mapOptions(whole(call), (value) => {
      const sought = textOf(call.argument(at));
      if (!sought) return unknownFrom({ kind: "list", items: [value, call.argument(at)] });
      const parts = partsOf(value);
      const pieces = parts.flatMap((part): Value[] =>
        typeof part === "string"
          ? part
              .split(sought)
              .flatMap((piece, index) => (index > 0 ? [call.argument(at + 1), text(piece)] : [text(piece)]))
          : [part],
      );
      return pieces.length > parts.length + 2 ? unknownFrom(value) : joined([text(""), ...pieces]);
    });

function isRooted(value: Value): boolean {
  const [start] = partsOf(value);
  return typeof start === "string" && start.startsWith("/");
}

/** Joins the path of a URL with the functions for files. One that starts elsewhere than at a slash stays a file's path. */
const joiningPaths =
  (restartsAtSlash: boolean): Reader =>
  (call) => {
    const [first, ...others] = call.args;
    if (!first || !isRooted(first))
      return mapOptions(call.callee, (it) =>
        it.kind === "outside" ? { kind: "outside", name: it.name, made: call } : it,
      );
    return others.reduce(
      (left, right) =>
        restartsAtSlash && isRooted(right) ? right : onBase(left, isRooted(right) ? right : joined([text("/"), right])),
      first,
    );
  };

/** Lists the entries of a record that is wholly known. */
const listing =
  (record: Reader, item: (key: Value, value: Value) => Value): Reader =>
  (call) =>
    mapOptions(record(call), (value) =>
      value.kind === "record" && !value.rest
        ? { kind: "list", items: [...value.entries].map(([key, entry]) => item(text(key), entry)) }
        : unknownFrom((value.kind === "record" && value.rest) || value),
    );

const pair = (...items: Value[]): Value => ({ kind: "list", items });

const OBJECT = "builtin:ecmascript:#ObjectConstructor";
const DICTIONARIES = ["builtin:typing:#Mapping", "builtin:builtins:#dict"];
const THEN = "builtin:ecmascript:#Promise.then";

/** A promise is not told from its value, as with `await`. */
const continuing: Reader = (call) =>
  mapOptions(call.argument(0), (next) =>
    next.kind === "function" ? call.folder.returned(next, call, { receives: 0, gives: receiver }) : unknownFrom(next),
  );

const each = (names: readonly string[], read: Reader): Record<string, Reader> =>
  Object.fromEntries(names.map((name) => [name, read]));

/** The functions of the languages' own libraries that URLs and paths commonly pass through. It is always in use. */
export const standardLibrary: Framework = {
  packages: [],
  aliases: { "npm:*:#*.then": THEN },
  callbacks: [{ call: THEN, function: argument(0), gives: receiver }],
  // A member of an enumeration folds to its text.
  memberValues: { [TEXT_TYPE]: (name, _folder, _scope, of) => (name === "value" ? of : undefined) },
  supplies: parametrized.supplies,
  returns: {
    ...parametrized.returns,
    [THEN]: continuing,
    [`${OBJECT}.entries`]: listing(argument(0), pair),
    [`${OBJECT}.values`]: listing(argument(0), (_, value) => value),
    ...each(members(DICTIONARIES, "items"), listing(receiver, pair)),
    ...each(
      members(DICTIONARIES, "values"),
      listing(receiver, (_, value) => value),
    ),
    "builtin:node:#path.path.PlatformPath.join": joiningPaths(false),
    ...each(["builtin:os:#path.join", "builtin:posixpath:#join"], joiningPaths(true)),
    [`${TEXT_TYPE}replace`]: replacing(receiver, 0),
    ...each(["builtin:strings:#Replace", "builtin:strings:#ReplaceAll"], replacing(argument(0), 1)),
    ...each(members(TEXT_TYPE, ["toString", "valueOf"]), receiver),
    ...each(members(TEXT_TYPE, ["strip", "trim"]), stripping(true, true)),
    [`${TEXT_TYPE}lstrip`]: stripping(true, false),
    [`${TEXT_TYPE}rstrip`]: stripping(false, true),
    [`${TEXT_TYPE}join`]: joining,
    ...each(["builtin:builtins:#str", "builtin:ecmascript:#String", "builtin:ecmascript:#encodeURI"], argument(0)),
    [`${OBJECT}.freeze`]: argument(0),
    "builtin:urllib:#parse.urljoin": resolving(argument(0, "base"), argument(1, "url")),
    ...each(["builtin:dom:#URL", "builtin:node:#URL", "builtin:node:#url.URL"], resolving(argument(1), argument(0))),
  },
};
