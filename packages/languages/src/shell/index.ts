import { type Profile, QUOTED_STRING, wordSet } from "@codereach/model";
import { outlined } from "../linker/outlined.js";

const profile: Profile = {
  id: "shell",
  name: "Shell",
  extensions: [".sh", ".bash", ".zsh"],
  syntax: {
    keywords: wordSet("case do done elif else esac fi for function if in select then until while"),
    identifier: /^[A-Za-z_][\w:.-]*$/,
    comment: /(?<![^\s;])#.*/,
    string: QUOTED_STRING,
  },
  files: { searchTypes: { sh: [".sh", ".bash", ".zsh"] }, standsAlone: true, interpreters: /^(?:ba|da|z|k)?sh$/ },
};

const tags = `
(function_definition name: (word) @name body: (_) @body) @definition.function
((program (variable_assignment name: (variable_name) @name) @definition.variable) (#match? @name "^[A-Z]"))
(program (declaration_command (variable_assignment name: (variable_name) @name)) @definition.variable)

(command_name (word) @name @call)
((simple_expansion (variable_name) @name @reference) (#match? @name "^[A-Z]"))
((expansion (variable_name) @name @reference) (#match? @name "^[A-Z]"))
`;

export const shell = outlined(profile, { name: "tree-sitter-bash", atoms: [], trivia: [], tags }, 2);
