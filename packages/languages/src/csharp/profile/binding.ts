import { type Binding, folderOf } from "@codereach/model";

export const binding: Binding = {
  // By custom, a folder is a namespace.
  homeOf: folderOf,
  selfNames: ["this"],
  implicitReceiver: true,
  emptySupertypes: /\bObject$/,
};
