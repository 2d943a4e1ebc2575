import { fromProfiles } from "@codereach/languages";
import { parseId, type SymbolRow } from "@codereach/model";

/** A name as a person writes it: `json`, `Context.json`, `pkg.Class#method(String)`, `(*Engine).Run`. */
export interface NameSelector {
  qualifiers: string[];
  name: string;
  /** Null when no list is written. */
  parameters: string[] | null;
}

// A name does not show its language, so it is read by the rules of all.
const leadingWords = fromProfiles((profiles) => new Set(profiles.flatMap((it) => it.syntax?.leadingWords ?? [])));
const emptyQualifiers = fromProfiles((profiles) => new Set(profiles.flatMap((it) => it.syntax?.emptyQualifiers ?? [])));

function withoutTypeArguments(text: string): string {
  let depth = 0;
  let kept = "";
  for (const char of text) {
    if (char === "<") depth++;
    else if (char === ">" && depth > 0) depth--;
    else if (depth === 0) kept += char;
  }
  return kept;
}

/** `final java.util.List<String>... items` gives `List[]`. */
function plainType(parameter: string): string {
  const spaced = withoutTypeArguments(parameter).replaceAll("...", "[] ").replaceAll(" [", "[");
  const type = spaced.split(/\s+/).find((word) => word && !leadingWords().has(word) && !word.startsWith("@")) ?? "";
  return type.slice(type.lastIndexOf(".") + 1);
}

export function parseName(text: string): NameSelector {
  const bare = text.replace(/^(\w+) |^[@*]/, (start, word) => (word && !leadingWords().has(word) ? start : ""));
  const plain = withoutTypeArguments(bare.replace(/\(\*?([\p{L}\p{N}_.]+)\)\./u, "$1."));
  const open = plain.endsWith(")") ? plain.indexOf("(") : -1;
  const list = open < 0 ? null : plain.slice(open + 1, -1).trim();
  // A `#` that follows no name is the first character of one.
  const parts = (open < 0 ? plain : plain.slice(0, open)).trim().split(/::|[./]|(?<=[^.])#/);
  return {
    qualifiers: parts.slice(0, -1).filter((part) => part !== "" && !emptyQualifiers().has(part)),
    name: parts.at(-1) ?? "",
    parameters: list === null ? null : list ? list.split(",").map(plainType) : [],
  };
}

function isSubsequence(wanted: readonly string[], available: readonly string[]): boolean {
  let matched = 0;
  for (const word of available) if (word === wanted[matched]) matched++;
  return matched === wanted.length;
}

/**
 * Whether the qualifiers fit: the last ones name the symbols around it, and any before those its package or module.
 * Modules may be skipped, because packages re-export what lies deeper.
 */
export function fitsQualifiers(symbol: SymbolRow, qualifiers: readonly string[], packageName = ""): boolean {
  const owners = (parseId(symbol.id)?.segments ?? []).slice(0, -1).map(({ name }) => name);
  const shared = Math.min(owners.length, qualifiers.length);
  const outer = qualifiers.slice(0, qualifiers.length - shared);
  const inner = owners.slice(owners.length - shared);
  if (inner.some((owner, i) => owner !== qualifiers[outer.length + i])) return false;
  return isSubsequence(outer, [symbol.repo, packageName, symbol.path].join("/").split(/[./:]/));
}

/** Only languages that overload put parameter types into ids; elsewhere any list fits. */
export function fitsParameters(symbol: SymbolRow, parameters: readonly string[]): boolean {
  const declared = parseId(symbol.id)?.segments.at(-1)?.parameters?.map(plainType);
  return !declared || declared.join() === parameters.join();
}

/** A place as a person writes it: `path`, `path:12`, `path:12:5`, `path#L12`, `path#Outer.name`, `path::name`. */
export interface PlaceSelector {
  path: string;
  line?: number;
  column?: number;
  name?: string;
}

export function parsePlace(text: string): PlaceSelector {
  const position = /(?::|#L)(\d{1,9})(?::(\d{1,9})|-L?\d{1,9})?:?$/.exec(text);
  if (position) {
    const column = position[2] === undefined ? undefined : Number(position[2]);
    return { path: text.slice(0, position.index), line: Number(position[1]), column };
  }
  const separator = /(?<=\.\w{1,6})(?:#|::?)(?=.)/.exec(text);
  if (!separator) return { path: text };
  return { path: text.slice(0, separator.index), name: text.slice(separator.index + separator[0].length) };
}
