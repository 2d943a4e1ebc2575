import { anyOf, type Profile, QUOTED_STRING, SLASH_COMMENT, wordSet } from "@codereach/model";
import { outlined } from "../linker/outlined.js";

const profile: Profile = {
  id: "php",
  name: "PHP",
  extensions: [".php"],
  syntax: {
    keywords:
      wordSet(`abstract and array as break callable case catch class clone const continue declare default do echo
      else elseif empty extends final finally fn for foreach function global goto if implements include instanceof
      insteadof interface isset list match namespace new or print private protected public readonly require return static
      switch throw trait try unset use var while xor yield`),
    identifier: /^[\p{ID_Start}_]\p{ID_Continue}*$/u,
    comment: anyOf(SLASH_COMMENT, /#(?!\[).*/),
    string: QUOTED_STRING,
  },
  files: {
    interpreters: /^php[\d.]*$/,
    manifests: ["composer.json"],
    docWords: ["phpdoc"],
    test: /Test\.php$/,
    installed: { marker: /^((?:.+\/)?vendor)\/autoload\.php$/s },
  },
  output: { frames: [/#\d+ (?<path>[^\s(]{1,400}\.php)\((?<line>\d+)\):/] },
};

const tags = `
(namespace_definition name: (_) @name body: (_) @body) @definition.namespace
(class_declaration name: (_) @name body: (_) @body) @definition.class
(trait_declaration name: (_) @name body: (_) @body) @definition.class
(interface_declaration name: (_) @name body: (_) @body) @definition.interface
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(enum_case name: (_) @name) @definition.field
((method_declaration name: (_) @name body: (_)? @body) @definition.constructor (#eq? @name "__construct"))
((method_declaration (visibility_modifier) @private name: (_) @name body: (_)? @body) @definition.method
  (#eq? @private "private"))
(method_declaration name: (_) @name body: (_)? @body) @definition.method
(function_definition name: (_) @name body: (_) @body) @definition.function
(const_declaration (const_element . (name) @name)) @definition.variable
(property_declaration (property_element name: (variable_name (name) @name))) @definition.field

(function_call_expression function: [(name) @name (qualified_name (name) @name)] @call)
(object_creation_expression [(name) @name (qualified_name (name) @name)] @call)
(member_call_expression name: (name) @name @call)
(nullsafe_member_call_expression name: (name) @name @call)
(scoped_call_expression name: (name) @name @call)
(scoped_call_expression scope: (name) @name @reference)
(member_access_expression name: (name) @name @reference)
(class_constant_access_expression (name) @name @reference)
(qualified_name (name) @name @reference)
(named_type (name) @name @reference)
(base_clause (name) @name @reference)
(class_interface_clause (name) @name @reference)
(use_declaration (name) @name @reference)
`;

export const php = outlined(profile, { name: "tree-sitter-php", atoms: [], trivia: [], tags }, 2);
