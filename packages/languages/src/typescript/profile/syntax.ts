import { anyOf, QUOTED_STRING, SLASH_COMMENT, type Syntax, wordSet } from "@codereach/model";

export const syntax: Syntax = {
  keywords: wordSet(`await break case catch class const continue debugger default delete do else enum export extends
    false finally for function if implements import in instanceof interface let new null package private protected
    public return static super switch this throw true try typeof var void while with yield`),
  identifier: /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u,
  memberName: /^#?[\p{ID_Start}_$][\p{ID_Continue}$]*$/u,
  comment: SLASH_COMMENT,
  string: anyOf(QUOTED_STRING, /`(?:[^`\\]|\\[\s\S])*`/),
  leadingWords: ["new"],
  emptyQualifiers: ["prototype"],
};
