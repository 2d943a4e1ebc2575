import { anyOf, QUOTED_STRING, SLASH_COMMENT, type Syntax, wordSet } from "@codereach/model";

export const syntax: Syntax = {
  keywords: wordSet(`abstract as base bool break byte case catch char checked class const continue decimal default
    delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int
    interface internal is lock long namespace new null object operator out override params private protected public
    readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint
    ulong unchecked unsafe ushort using virtual void volatile while`),
  identifier: /^[\p{ID_Start}_]\p{ID_Continue}*$/u,
  comment: SLASH_COMMENT,
  string: anyOf(/"{3,}[\s\S]*?(?:"{3,}|(?![\s\S]))/, /@\$?"(?:[^"]|"")*"/, QUOTED_STRING),
  leadingWords: ["new", "this", "params"],
};
