import type { Reader } from "../folding/call.js";
import { lastName } from "../folding/names.js";
import { joined } from "../folding/strings.js";
import { isNothing, mapOptions, NOTHING, openIn, optionsOf, partsOf, text, UNKNOWN } from "../folding/values.js";
import { argument, field, firstOf } from "../readers.js";
import { madeBy } from "./objects.js";

/** The type under which each server framework lists its application, so that one test client serves them all. */
export const APPLICATION = "Application";

/** The application behind what a test client is given, which may also be a server around it or a URL. */
export const applicationIn =
  (target: Reader): Reader =>
  (call) =>
    mapOptions(target(call), (given) => {
      const inner = given.kind === "outside" && lastName(given.name) === "server" ? given.of : undefined;
      const value = inner ?? madeBy(given, "createServer")?.argument(-1) ?? given;
      const isApplication = value.kind === "outside" && lastName(value.name) === APPLICATION;
      return isApplication ? value : { kind: "unknown", open: openIn(value) };
    });

/** The value where it is a string, and otherwise nothing. */
export const ifText =
  (read: Reader): Reader =>
  (call) =>
    mapOptions(read(call), (value) => (value.kind === "text" ? value : NOTHING));

const isObjectFirst = (call: Parameters<Reader>[0]): boolean =>
  optionsOf(call.argument(0)).some(({ kind }) => kind === "record") ||
  (isNothing(call.argument(1)) && call.argument(0).kind !== "text");

/** An option of a call that takes either `(options)` or `(url, options)`. */
export const option =
  (name: string): Reader =>
  (call) =>
    call.member(call.argument(isObjectFirst(call) ? 0 : 1), name);

/** The URL of such a call. */
export const urlOrOption: Reader = firstOf(ifText(argument(0)), (call) =>
  isObjectFirst(call) ? field(argument(0), "url")(call) : call.argument(0),
);

/** In a single-page application, `api/users` is relative to the one base of the page, which is not known. */
export const onPageBase =
  (url: Reader): Reader =>
  (call) =>
    mapOptions(url(call), (value) => {
      const [start] = partsOf(value);
      const isRelative = typeof start === "string" && /^(?:\.\/)?[\w-]+(?:[/?]|$)/.test(start);
      if (!isRelative) return value;
      const rest = partsOf(value).slice(1);
      return joined([UNKNOWN, text("/"), { kind: "text", parts: [start.replace(/^\.\//, ""), ...rest] }]);
    });

/** Turns each `{name}` of an OpenAPI path into a hole. */
export const templateHoles =
  (url: Reader): Reader =>
  (call) =>
    mapOptions(url(call), (value) =>
      joined(
        partsOf(value).flatMap((part) =>
          typeof part === "string" ? part.split(/(\{[^{}]*\})/).map((it, at) => (at % 2 ? UNKNOWN : text(it))) : part,
        ),
      ),
    );
