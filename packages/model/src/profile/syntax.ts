/** As much of a language's grammar as can be used without its parser. No pattern has the flag `g` or `y`. */
export interface Syntax {
  /** The reserved words, which cannot name a declaration. */
  keywords: ReadonlySet<string>;
  /** Matches the whole of a name. */
  identifier: RegExp;
  /** Matches the whole of a member's name, in a language where a member may even be named by a keyword. */
  memberName?: RegExp;
  /** Matches one comment, from its opening mark. Its flags are ignored. */
  comment: RegExp;
  /** Matches one string or character literal, from its opening mark. Its flags are ignored. */
  string: RegExp;
  /** The words that people copy from code in front of a name or a parameter's type, and that are no part of either. */
  leadingWords?: readonly string[];
  /** The qualifiers that code writes between a type and its member, and that name no symbol. */
  emptyQualifiers?: readonly string[];
}

export const wordSet = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** A line comment after two slashes, or a block comment. */
export const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;

/** Text in double or single quotes, on one line, with backslash escapes. */
export const QUOTED_STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/;

/** The first that matches wins, so a longer opening mark goes first. */
export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"));
