import type { Files } from "@codereach/model";

/** What is known of the languages that are not analysed. An entry moves to its language's folder once there is one. */
export const OTHER_LANGUAGES: readonly { name: string; extensions: readonly string[]; files?: Files }[] = [
  { name: "C", extensions: [".c", ".h"], files: { notDocument: /^CMakeLists\.txt$/ } },
  { name: "C++", extensions: [".cpp"] },
  { name: "C#", extensions: [".cs"] },
  { name: "Kotlin", extensions: [".kt"] },
  { name: "PHP", extensions: [".php"], files: { installed: { marker: /^((?:.+\/)?vendor)\/autoload\.php$/s } } },
  { name: "Ruby", extensions: [".rb"] },
  { name: "Rust", extensions: [".rs"] },
  { name: "Vue", extensions: [".vue"] },
];
