import { anyOf, QUOTED_STRING, SLASH_COMMENT, type Syntax, wordSet } from "@codereach/model";

export const syntax: Syntax = {
  keywords: wordSet(`_ break case chan const continue default defer else fallthrough for func go goto if import
    interface map package range return select struct switch type var`),
  identifier: /^[\p{ID_Start}_]\p{ID_Continue}*$/u,
  comment: SLASH_COMMENT,
  string: anyOf(QUOTED_STRING, /`[^`]*`/),
};
