export const STRING_LITERAL = /^"([^"\\]|\\.)*"$/;
/** For a language in which single quotes make a string too. */
export const EITHER_STRING_LITERAL = /^("([^"\\]|\\.)*"|'([^'\\]|\\.){2,}')$/;
export const NUMBER_LITERAL = /^-?\d[\d_]*(\.\d+)?$/;
export const BOOLEAN_LITERAL = /^(true|false)$/;
