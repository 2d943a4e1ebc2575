import { anyOf, SLASH_COMMENT, type Syntax, wordSet } from "@codereach/model";

export const syntax: Syntax = {
  keywords:
    wordSet(`_ abstract as async await become box break const continue crate do dyn else enum extern false final fn
    for gen if impl in let loop macro match mod move mut override priv pub ref return self Self static struct super trait
    true try type typeof unsafe unsized use virtual where while yield`),
  identifier: /^[\p{ID_Start}_]\p{ID_Continue}*$/u,
  comment: SLASH_COMMENT,
  // A quote that does not close after one character starts a lifetime.
  string: anyOf(
    /\bb?r(?:"[^"]*"|#"[\s\S]*?"#|##"[\s\S]*?"##|###"[\s\S]*?"###)/,
    /"(?:[^"\\]|\\[\s\S])*"/,
    /'(?:[^'\\\n]|\\[^\n][^'\n]{0,8})'/,
  ),
};
