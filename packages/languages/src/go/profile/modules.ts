import type { Modules } from "@codereach/model";

export const modules: Modules = { namespace: "folder", folderFile: /^doc\.go$/ };
