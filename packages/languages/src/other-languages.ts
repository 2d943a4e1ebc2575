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
  other("Astro", ".astro"),
  other("Batch", ".bat"),
  other("C", ".c .h", { notDocument: /^CMakeLists\.txt$/ }),
  other("C++", ".cpp .cc .cxx .hpp"),
  other("C#", ".cs"),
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
  other("Jupyter", ".ipynb"),
  other("Kotlin", ".kt"),
  other("Lua", ".lua"),
  other("Nim", ".nim"),
  other("Objective-C", ".m .mm"),
  other("OCaml", ".ml"),
  other("Perl", ".pl"),
  other("PHP", ".php", { installed: { marker: /^((?:.+\/)?vendor)\/autoload\.php$/s } }),
  other("PowerShell", ".ps1"),
  other("Protocol Buffers", ".proto"),
  other("R", ".r"),
  other("Ruby", ".rb"),
  other("Rust", ".rs"),
  other("Scala", ".scala"),
  other("Shell", ".sh .bash .zsh"),
  other("Solidity", ".sol"),
  other("SQL", ".sql"),
  other("Svelte", ".svelte"),
  other("Swift", ".swift"),
  other("Visual Basic", ".vb"),
  other("Vue", ".vue"),
  other("Zig", ".zig"),
];

/** Whether a file that no language claims is still source code, by its extension. */
export function isUnsupportedSource(path: string): boolean {
  const extension = /\.[^./]+$/.exec(path)?.[0].toLowerCase() ?? "";
  return OTHER_LANGUAGES.some(({ extensions }) => extensions.includes(extension));
}
