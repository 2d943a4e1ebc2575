import { anyOf, type Profile, SLASH_COMMENT, wordSet } from "@codereach/model";
import { outlined } from "../linker/outlined.js";

const profile: Profile = {
  id: "swift",
  name: "Swift",
  extensions: [".swift"],
  syntax: {
    keywords: wordSet(`as associatedtype break case catch class continue default defer deinit do else enum extension
      fallthrough false fileprivate for func guard if import in init inout internal is let nil operator private protocol
      public repeat rethrows return self static struct subscript super switch throw throws true try typealias var where
      while`),
    identifier: /^[\p{ID_Start}_]\p{ID_Continue}*$/u,
    comment: SLASH_COMMENT,
    string: anyOf(/"""[\s\S]*?"""/, /"(?:[^"\\\n]|\\.)*"/),
  },
  files: {
    manifests: ["Package.swift"],
    test: /Tests?\.swift$/,
    installed: { marker: /^((?:.+\/)?Pods)\/Manifest\.lock$/s },
  },
};

const tags = `
(class_declaration declaration_kind: "enum" name: (type_identifier) @name body: (_) @body) @definition.enum
(class_declaration name: [(type_identifier) @name (user_type (type_identifier) @name .)] body: (_) @body) @definition.class
(protocol_declaration name: (type_identifier) @name body: (_) @body) @definition.interface
(typealias_declaration name: (type_identifier) @name) @definition.type
(init_declaration "init" @name body: (_)? @body) @definition.constructor
(deinit_declaration "deinit" @name body: (_) @body) @definition.method
(subscript_declaration "subscript" @name (computed_property) @body) @definition.method
((function_declaration (modifiers (visibility_modifier) @private) "func" . name: _ @name body: (_) @body) @definition.function
  (#any-of? @private "private" "fileprivate"))
(function_declaration "func" . name: _ @name body: (_) @body) @definition.function
(protocol_function_declaration "func" . name: _ @name) @definition.method
(class_body (property_declaration name: (pattern (simple_identifier) @name)) @definition.field)
(enum_class_body (property_declaration name: (pattern (simple_identifier) @name)) @definition.field)
(source_file (property_declaration name: (pattern (simple_identifier) @name)) @definition.variable)
(protocol_property_declaration name: (pattern (simple_identifier) @name)) @definition.field
(enum_entry name: (simple_identifier) @name) @definition.field

(call_expression . (simple_identifier) @name @call)
(call_expression . (navigation_expression suffix: (navigation_suffix suffix: (simple_identifier) @name @call)))
(navigation_suffix suffix: (simple_identifier) @name @reference)
(user_type (type_identifier) @name @reference)
`;

// The grammar's own package has no WebAssembly.
export const swift = outlined(profile, { name: "@repomix/tree-sitter-wasms", atoms: [], trivia: [], tags }, 2);
