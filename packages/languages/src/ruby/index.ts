import { anyOf, lineRule, type Profile, QUOTED_STRING, wordSet } from "@codereach/model";
import { outlined } from "../linker/outlined.js";

const profile: Profile = {
  id: "ruby",
  name: "Ruby",
  extensions: [".rb", ".rake", ".gemspec"],
  syntax: {
    keywords: wordSet(`alias and begin break case class def do else elsif end ensure false for if in module next nil not
      or redo rescue retry return self super then true undef unless until when while yield`),
    identifier: /^[\p{ID_Start}_]\p{ID_Continue}*[?!=]?$/u,
    comment: anyOf(/#.*/, /=begin[\s\S]*?(?:\n=end|$)/),
    string: QUOTED_STRING,
  },
  files: {
    interpreters: /^j?ruby[\d.]*$/,
    manifests: ["Gemfile"],
    searchTypes: { ruby: [".rb", ".rake", ".gemspec"] },
    test: /_(?:spec|test)\.rb$|(?:^|\/)spec\//,
    installed: { marker: /^((?:.+\/)?vendor\/bundle)\/ruby\//s },
  },
  output: {
    frames: [/(?:from |# )?(?<path>[^\s:]{1,400}\.rb):(?<line>\d+):in [`'](?<name>[^']{1,200})'/],
    installedPath: /\/gems\//,
    lines: [lineRule("rspec-totals", "summary", /^\d+ examples?, \d+ failures?/, "12 examples, 1 failure")],
  },
};

const tags = `
(module name: [(constant) @name (scope_resolution name: (_) @name)] body: (_)? @body) @definition.namespace
(class name: [(constant) @name (scope_resolution name: (_) @name)] body: (_)? @body) @definition.class
((method name: (_) @name body: (_)? @body) @definition.constructor (#eq? @name "initialize"))
(method name: (_) @name body: (_)? @body) @definition.function
(singleton_method name: (_) @name body: (_)? @body) @definition.function
(alias name: (identifier) @name) @definition.function
(assignment left: (constant) @name) @definition.variable

(call method: [(identifier) (constant)] @name @call)
(body_statement (identifier) @name @call)
(then (identifier) @name @call)
(constant) @name @reference
`;

export const ruby = outlined(profile, { name: "tree-sitter-ruby", atoms: [], trivia: [], tags }, 2);
