import type { Files } from "@codereach/model";

interface OtherLanguage {
  name: string;
  extensions: readonly string[];
  files?: Files;
}

const other = (name: string, extensions: string, files?: Files): OtherLanguage => ({
  name,
  extensions: extensions.split(" "),
  files,
});

/** What is known of the languages that are not analysed. An entry moves to its language's folder once there is one. */
export const OTHER_LANGUAGES: readonly OtherLanguage[] = [
  other("Assembly", ".s"),
  other("Batch", ".bat", { standsAlone: true }),
  other("Clojure", ".clj .cljs"),
  other("CoffeeScript", ".coffee .cjsx"),
  other("Cython", ".pyx .pxd"),
  other("Dart", ".dart"),
  other("Elixir", ".ex .exs"),
  other("Erlang", ".erl"),
  other("F#", ".fs"),
  other("Groovy", ".groovy"),
  other("Haskell", ".hs"),
  other("JSP", ".jsp"),
  other("Julia", ".jl"),
  other("Lua", ".lua"),
  other("Nim", ".nim"),
  other("Objective-C", ".m .mm"),
  other("OCaml", ".ml"),
  other("Perl", ".pl"),
  other("PowerShell", ".ps1", { standsAlone: true }),
  other("Protocol Buffers", ".proto", { standsAlone: true }),
  other("R", ".r"),
  other("Scala", ".scala"),
  other("Solidity", ".sol"),
  other("SQL", ".sql", { standsAlone: true }),
  other("Visual Basic", ".vb"),
  other("Zig", ".zig"),
];

/** The language of a file that is source code by its extension, though no profile claims it. */
export function otherLanguageOf(path: string): OtherLanguage | undefined {
  const extension = /\.[^./]+$/.exec(path)?.[0].toLowerCase() ?? "";
  return OTHER_LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}

/** Whether a file is part of a program in a language that is not analysed. */
export function isUnsupportedSource(path: string): boolean {
  const language = otherLanguageOf(path);
  return language !== undefined && !language.files?.standsAlone;
}
