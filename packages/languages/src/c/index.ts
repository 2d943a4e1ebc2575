import type { LanguageDefinition } from "../linker/definition.js";
import { isBuildFile, readCmakePackages } from "./build/cmake.js";
import { cProfile, cppProfile } from "./profile/index.js";
import { OPAQUE } from "./text/tokens.js";

/** What only C++ has. `extern "C"` is no such thing, since that is how a header of C greets C++. */
const CPP =
  /\w::|::\w|^[ \t]*(?:template[ \t]*<|namespace\b[ \t\w]*\s*\{|using[ \t]+\w|class[ \t]+\w|(?:public|private|protected)[ \t]*:|virtual[ \t]|#[ \t]*include[ \t]*<\w+>)|\bconstexpr\b|\boperator[ \t]*[^\w\s;,)]{1,3}[ \t]*\(|\)[ \t]*const[ \t]*[;{]|\bconst[ \t]+\w+[ \t]*&|\b(?:struct|enum)[ \t]+(?:class\b|\w+[ \t]*:)/m;

const build = { isConfig: isBuildFile, readPackages: readCmakePackages };

export const c: LanguageDefinition = {
  profile: cProfile,
  version: 4,
  ...build,
  loadExtractor: async () => (await import("./extract/index.js")).cExtractor,
  loadRules: async () => (await import("./link/rules.js")).cRules,
};

export const cpp: LanguageDefinition = {
  profile: cppProfile,
  version: 3,
  ...build,
  recognises: (text) => CPP.test(text.replace(new RegExp(OPAQUE.source, "g"), " ")),
  loadExtractor: async () => (await import("./extract/index.js")).cppExtractor,
  loadRules: async () => (await import("./link/rules.js")).cppRules,
};
