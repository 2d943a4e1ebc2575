import { type Lines, type PatchedName, splitList } from "@codereach/model";
import { matchesInCode } from "../../profile-parts/code-matches.js";
import { syntax } from "./syntax.js";

const PATCH =
  /(?:(?<![\w.])|\b(?:mock|\w*mocker)\.)patch(?:\.object)?\(|\bmocker\.spy\(|\bmonkeypatch\.(?:set|del)attr\(/g;
const quoted = (text = ""): string | undefined => /^(["'])([\w.]+)\1$/.exec(text)?.[2];

export const patchedNames = (lines: Lines): PatchedName[] =>
  matchesInCode(lines.text, PATCH, syntax).flatMap(({ 0: call, index }): PatchedName[] => {
    const open = index + call.length - 1;
    const [first = "", ...others] = splitList(lines.text, open) ?? [];
    if (others.some((it) => /^(create\s*=\s*True|raising\s*=\s*False)$/.test(it))) return [];
    const [, dotted, last] = /^(.+)\.(\w+)$/.exec(quoted(first) ?? "") ?? [];
    const name = last ?? quoted(others[0]);
    if (!name || (!dotted && !/^[\w.]+$/.test(first))) return [];
    const at = lines.positionAt(lines.text.indexOf(dotted ? first : (others[0] ?? ""), open) + 1);
    return [{ at, holder: dotted ?? first, isDotted: dotted !== undefined, name }];
  });
