import type { Binding } from "./binding.js";
import type { Dispatch } from "./dispatch.js";
import type { PackageEcosystem } from "./ecosystem.js";
import type { EditRules } from "./edits.js";
import type { Files } from "./files.js";
import type { Modules } from "./modules.js";
import type { Output } from "./output.js";
import type { ReviewRules } from "./review.js";
import type { Syntax } from "./syntax.js";
import type { Tests } from "./tests.js";

export * from "./binding.js";
export * from "./dispatch.js";
export * from "./ecosystem.js";
export * from "./edits.js";
export * from "./files.js";
export * from "./modules.js";
export * from "./output.js";
export * from "./review.js";
export * from "./syntax.js";
export * from "./tests.js";

/** What the rest of codereach may know of a language. Loading a profile loads no parser. */
export interface Profile {
  /** As `FileRow.language` holds it. */
  id: string;
  /** As people write it. */
  name: string;
  /** Of its source files, each with its dot. */
  extensions: readonly string[];
  /** Its declarations are outlined, and none of its uses is resolved. */
  unlinked?: true;
  /** Without it, all of a file counts as code, and nothing in it can be renamed. */
  syntax?: Syntax;
  /** Without it, only the folder that a file lies in gives its role. */
  files?: Files;
  /** Without it, only the forms that most tools share are recognised in its logs. */
  output?: Output;
  modules?: Modules;
  dispatch?: Dispatch;
  /** The registry that its packages come from. */
  ecosystem?: PackageEcosystem;
  /** Without it, its tests are still selected, but no command is given for them. */
  tests?: Tests;
  binding?: Binding;
  /** Without it, only a use that no longer resolves is certain to be broken. */
  review?: ReviewRules;
  edits?: EditRules;
}
