import type { FileRole, KeyRole, NamedKey, NeededPackage } from "@codereach/model";
import type { Findings } from "./findings.js";
import type { Reader } from "./folding/call.js";
import type { LibraryRules } from "./folding/library.js";
import type { Names } from "./folding/names.js";
import type { Program } from "./folding/program.js";
import type { RequestRule } from "./http/requests.js";
import type { Routing } from "./http/routing.js";
import type { TypingRules } from "./typing/type.js";

/** What the calls, annotations, base classes and files of one framework or library mean. */
export interface Framework extends LibraryRules {
  routing?: Routing;
  requests?: readonly RequestRule[];
  keys?: readonly KeyRule[];
  /** What the framework calls with no use in the source: whatever carries one of these annotations. */
  entryPoints?: Names;
  /** The types that it gives, which the language cannot see. They resolve the members that the language left open. */
  typing?: readonly TypingRules[];
  /** For what the declarations above cannot say. Its findings must depend on the project alone. */
  derive?(project: Project): void | Promise<void>;
  /** Runs after every framework's `derive`, to revise what they found, as a gateway that forwards requests does. */
  revise?(project: Project): void | Promise<void>;
}

/** The calls or the annotations that a rule is about. */
export type Trigger = { call: Names; decorator?: Names } | { call?: Names; decorator: Names };

/** A call that names a key, such as a topic or a template. */
export type KeyRule = Trigger & { key: NamedKey; role: KeyRole; name: Reader };

/** One state of one repository. */
export interface Files {
  repo: string;
  /** The role of every file that has text, code or not, sorted by path. */
  paths: ReadonlyMap<string, FileRole>;
  /** Text by path, with plain line ends. */
  read(paths: readonly string[]): Promise<Map<string, string>>;
  needs: readonly NeededPackage[];
  /** The files that match the `mentions` of an entry with `listsMentions`, sorted. */
  mentioning: readonly string[];
}

/** All that a framework may read, and where it puts what it finds. */
export interface Project extends Files {
  program: Program;
  findings: Findings;
  /** The rules of every framework in use, which `typerOf` applies. */
  typing: readonly TypingRules[];
  /** The name of the deployable unit that a file lies in. */
  serviceOf(path: string): string;
}
