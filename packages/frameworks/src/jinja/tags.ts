import { blanked } from "../html/links.js";
import { COMMENT, EXPRESSION } from "./templates.js";

export interface Token {
  kind: "name" | "string" | "number" | "mark";
  /** Without its quotes. */
  text: string;
  offset: number;
  /** No space stands between it and the token before. */
  isAttached: boolean;
}

/** `{% name tokens %}`, or `{{ tokens }}` with no name. */
export interface Tag {
  name?: Token | undefined;
  tokens: Token[];
}

const TOKEN = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([\p{L}_][\p{L}\p{N}_]*)|(\d+)|[=!<>]=|\S/gu;

/** The tags and expressions of a template, in Django's language or in Jinja. */
export function tagsIn(text: string): Tag[] {
  return [...blanked(text, COMMENT).matchAll(EXPRESSION)].map(({ 0: whole, index }) => {
    const inner = whole.slice(2, -2).replace(/^[-+]|[-+]$/g, " ");
    const tokens = [...inner.matchAll(TOKEN)].map(
      ({ 0: written, 1: double, 2: single, 3: name, 4: number, index: at }): Token => {
        const quoted = double ?? single;
        const kind = quoted !== undefined ? "string" : name ? "name" : number ? "number" : "mark";
        const offset = index + 2 + at + (quoted === undefined ? 0 : 1);
        return { kind, text: quoted ?? written, offset, isAttached: /\S/.test(inner.charAt(at - 1)) };
      },
    );
    return whole.startsWith("{%") ? { name: tokens[0], tokens: tokens.slice(1) } : { tokens };
  });
}

export const isMark = (token: Token | undefined, text: string): boolean =>
  token?.kind === "mark" && token.text === text;

export const isName = (token: Token | undefined, text: string): boolean =>
  token?.kind === "name" && token.text === text;
