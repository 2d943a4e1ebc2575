import type { Reader } from "../folding/call.js";
import { joined } from "../folding/strings.js";
import { isNothing, mapOptions, text, textOf } from "../folding/values.js";
import { onBase } from "../http/requests.js";
import { argument } from "../readers.js";

const withoutEnd: Reader = (call) =>
  mapOptions(call.argument(0), (value) => {
    const end = textOf(call.argument(1));
    const last = value.kind === "text" ? value.parts.at(-1) : undefined;
    if (value.kind !== "text" || typeof last !== "string" || !end || !last.endsWith(end)) return value;
    return { kind: "text", parts: [...value.parts.slice(0, -1), last.slice(0, -end.length)].filter(Boolean) };
  });

/** A parsed URL is kept as its text, and one that is written as a struct is put together. */
const urlText: Reader = ({ receiver }) =>
  mapOptions(receiver, (url) => {
    if (url.kind !== "record") return url;
    const [host, path = text("")] = [url.entries.get("Host"), url.entries.get("Path")];
    return host && !isNothing(host) ? onBase(joined([text("http://"), host]), path) : path;
  });

const joinedArguments: Reader = ({ args: [first = text(""), ...others] }) =>
  others.reduce((left, right) => onBase(left, right.kind === "unknown" ? joined([text("/"), right]) : right), first);

/** The functions of Go's library that URLs commonly pass through. */
export const urlFunctions: Record<string, Reader> = {
  "builtin:strings:#TrimSuffix": withoutEnd,
  "builtin:strings:#TrimRight": withoutEnd,
  "builtin:path:#Join": joinedArguments,
  "builtin:net/url:#JoinPath": joinedArguments,
  "builtin:net/url:#Parse": argument(0),
  "builtin:net/url:#URL.String": urlText,
  "builtin:text:#String": urlText,
  "builtin:text:#JoinPath": (call) => onBase(call.receiver, joinedArguments(call)),
};
