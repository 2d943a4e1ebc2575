import type { Modules } from "@codereach/model";

export const modules: Modules = { folderFile: /^(?:mod|lib|main)\.rs$/ };
