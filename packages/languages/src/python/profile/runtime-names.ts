import type { Lines, RuntimeNames } from "@codereach/model";

/** Whether a line stands in a `try` or a `with` that expects one of these errors, or below a matching condition. */
function isExpected(lines: Lines, line: number, errors: string, condition?: RegExp): boolean {
  const expecting = new RegExp(`^\\s*with\\b.*(?:[rR]aises\\w*|suppress)\\(.*\\b(?:${errors})\\b`);
  const catching = new RegExp(`^\\s*except\\b.*\\b(?:${errors})\\b`);
  const indentOf = (at: number): number => lines.line(at).search(/\S/);
  let indent = indentOf(line);
  if (condition?.test(lines.line(line))) return true;
  for (let above = line - 1; above > 0 && indent > 0; above--) {
    const text = lines.line(above);
    if (/^\s*(#|$)/.test(text) || indentOf(above) >= indent) continue;
    indent = indentOf(above);
    if (expecting.test(text) || condition?.test(text)) return true;
    if (/^\s*(async\s+)?def\b/.test(text)) return false;
    if (!/^\s*try\s*:/.test(text)) continue;
    const closers = lines.range(line, lines.count).matchAll(new RegExp(`^[ \\t]{0,${indent}}[^\\s#)].*`, "gm"));
    for (const [closer] of closers) {
      if (catching.test(closer)) return true;
      if (!/^\s*except\b/.test(closer)) break;
    }
  }
  return false;
}

export const isOptionalImport = (lines: Lines, line: number): boolean =>
  isExpected(lines, line, "ImportError|ModuleNotFoundError");

export const runtimeNames: RuntimeNames = {
  inType:
    /\bmetaclass\s*=(?!\s*(?:abc\.)?ABCMeta\b)|\bdef\s+__getattr(?:ibute)?__\b|\b__getattr__\s*=|\b(?:setattr|__setattr__)\(\s*(?:(?:self|cls)\s*,\s*)(?!\s*["']\w+["'])|\b(?:__dict__|vars\(self\))\s*(?:\.update\b|\[[^\]]*\]\s*=(?!=)|=(?!=))/,
  inModule:
    /^\s{0,4}def\s+__getattr__\(\s*\w+\s*(?::[^,)]*)?\)|^__getattr__\b|\b(?:globals|locals|vars)\(\)\s*(?:\.(?:update|setdefault)\b|\[[^\]]*\]\s*=(?!=))|\bsys\.modules\[__name__\]|^exec\(/m,
  assignment: (name) =>
    new RegExp(`(?<!\\bself)\\.${name}\\s*(?::[^=\\n]+)?=(?!=)|(?<![\\w.])setattr\\([^,\\n]+,\\s*["']${name}["']`, "g"),
  computedAssignment: (holder) => new RegExp(`(?<![\\w.])setattr\\(\\s*(?:\\w+\\.)*${holder}\\s*,(?!\\s*["']\\w+["'])`),
  isGuarded: (lines, line, name) =>
    isExpected(lines, line, "AttributeError|NameError|TypeError", new RegExp(`\\bhasattr\\(.*["']${name}["']`)),
};
