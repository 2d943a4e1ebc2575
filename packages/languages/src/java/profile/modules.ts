import type { Modules } from "@codereach/model";

export const modules: Modules = { folderFile: /^package-info\.java$/ };
