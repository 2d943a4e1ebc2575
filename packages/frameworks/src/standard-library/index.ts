import type { Reader } from "../folding/call.js";
import { TEXT_TYPE } from "../folding/members.js";
import { members } from "../folding/names.js";
import { joined } from "../folding/strings.js";
import { isNothing, mapOptions, openIn, partsOf, type Text, text, textOf, type Value } from "../folding/values.js";
import type { Framework } from "../framework.js";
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

const each = (names: readonly string[], read: Reader): Record<string, Reader> =>
  Object.fromEntries(names.map((name) => [name, read]));

/** The functions of the languages' own libraries that URLs and paths commonly pass through. It is always in use. */
export const standardLibrary: Framework = {
  packages: [],
  returns: {
    ...each(members(TEXT_TYPE, ["toString", "valueOf"]), receiver),
    ...each(members(TEXT_TYPE, ["strip", "trim"]), stripping(true, true)),
    [`${TEXT_TYPE}lstrip`]: stripping(true, false),
    [`${TEXT_TYPE}rstrip`]: stripping(false, true),
    [`${TEXT_TYPE}join`]: joining,
    ...each(["builtin:python:#str", "builtin:ecmascript:#String", "builtin:ecmascript:#encodeURI"], argument(0)),
    "builtin:ecmascript:#ObjectConstructor.freeze": argument(0),
    "builtin:python:#urllib.parse.urljoin": resolving(argument(0), argument(1)),
    ...each(["builtin:dom:#URL", "builtin:node:#URL", "builtin:node:#url.URL"], resolving(argument(1), argument(0))),
  },
};
