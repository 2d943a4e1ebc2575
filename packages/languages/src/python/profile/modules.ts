import type { Modules } from "@codereach/model";

export const modules: Modules = { impliedExtensions: [".py"], folderFile: /^__init__\.py$/ };
