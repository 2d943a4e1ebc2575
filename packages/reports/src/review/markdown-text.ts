import { clip } from "./wording.js";

const ZERO_WIDTH_SPACE = "&#8203;";

/** Prose in which no character is markup, and which mentions nobody and links to nothing. */
export const plain = (text: string, most = 400): string =>
  clip(text, most).replace(/[&<>\\`*_[\]|~$]|[@#]|:(?=[^\s\d])|(?<=www)\./g, (char) =>
    "@#:.".includes(char) ? char + ZERO_WIDTH_SPACE : `&#${char.charCodeAt(0)};`,
  );

const fenceFor = (text: string, least: number): string =>
  "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export function code(text: string, most = 160): string {
  const line = clip(text, most) || " ";
  const padding = line.includes("`") ? " " : "";
  return `${fenceFor(line, 1)}${padding}${line}${padding}${fenceFor(line, 1)}`;
}

export const codeBlock = (language: string, text: string): string =>
  `${fenceFor(text, 3)}${language}\n${text}\n${fenceFor(text, 3)}`;
