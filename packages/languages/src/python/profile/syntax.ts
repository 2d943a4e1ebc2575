import { anyOf, QUOTED_STRING, type Syntax, wordSet } from "@codereach/model";

export const syntax: Syntax = {
  keywords: wordSet(`False None True and as assert async await break class continue def del elif else except finally
    for from global if import in is lambda nonlocal not or pass raise return try while with yield`),
  identifier: /^[\p{ID_Start}_]\p{ID_Continue}*$/u,
  comment: /#.*/,
  string: anyOf(/"""[\s\S]*?(?:"""|$)/, /'''[\s\S]*?(?:'''|$)/, QUOTED_STRING),
};
