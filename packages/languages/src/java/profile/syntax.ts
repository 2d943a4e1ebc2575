import { anyOf, QUOTED_STRING, SLASH_COMMENT, type Syntax, wordSet } from "@codereach/model";

export const syntax: Syntax = {
  keywords: wordSet(`_ abstract assert boolean break byte case catch char class const continue default do double else
    enum extends false final finally float for goto if implements import instanceof int interface long native new null
    package private protected public return short static strictfp super switch synchronized this throw throws transient
    true try void volatile while`),
  identifier: /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u,
  comment: SLASH_COMMENT,
  string: anyOf(/"""[\s\S]*?(?:"""|$)/, QUOTED_STRING),
  leadingWords: ["new", "final"],
};
