import { anyOf, QUOTED_STRING, SLASH_COMMENT, type Syntax, wordSet } from "@codereach/model";

export const syntax: Syntax = {
  keywords: wordSet(`_ as break class continue do else false for fun if in interface is null object package return super
    this throw true try typealias typeof val var when while`),
  identifier: /^[\p{L}_][\p{L}\p{Nd}_]*$/u,
  comment: SLASH_COMMENT,
  string: anyOf(/"""[\s\S]*?(?:"{3,}|$)/, QUOTED_STRING),
};
