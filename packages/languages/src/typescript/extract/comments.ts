import { MAX_DOC } from "@codereach/model";
import { ts } from "../compiler/compiler.js";

export interface Doc {
  offset: number;
  text: string;
}

const DIRECTIVE =
  /^\/[/*]+\s*(?:<reference|<amd|@ts-|@jsx|@flow|@vitest-|@jest-|eslint|biome-ignore|prettier-|deno-|tslint|istanbul|[cv]8 |[#@]__|#(?:end)?region)/;
const BLANK_LINE = /\n\s*\n|\r\s*\r(?!\n)(?<!\n\r)/;

/** The comments above a position, without directives to tools; a run of line comments counts as one. */
function commentsAt(text: string, position: number): { pos: number; end: number; detached: boolean }[] {
  const ranges = ts.getLeadingCommentRanges(text, position) ?? [];
  const comments: { pos: number; end: number; detached: boolean }[] = [];
  let continues = false;
  for (const { pos, end, kind } of ranges) {
    const detached = BLANK_LINE.test(/^\s*/.exec(text.slice(end, end + 200))?.[0] ?? "");
    const isLine = kind === ts.SyntaxKind.SingleLineCommentTrivia;
    const isDirective = DIRECTIVE.test(text.slice(pos, end));
    const last = comments.at(-1);
    if (isDirective) {
      if (last) last.detached ||= detached;
    } else if (last && continues && isLine) Object.assign(last, { end, detached });
    else comments.push({ pos, end, detached });
    continues = isLine && !isDirective && !detached;
  }
  return comments;
}

function withoutMarkers(comment: string): string {
  const bare = comment.startsWith("//")
    ? comment.replace(/^[ \t]*\/\/+ ?/gm, "")
    : comment.replace(/^\/\*+!?|(?<!\*)\*+\/$/g, "").replace(/^[ \t]*\* ?/gm, "");
  return cut(bare.replace(/(?<![ \t])[ \t]*(?:\r\n?|\n)/g, "\n").trim(), MAX_DOC);
}

/** Never between the halves of a surrogate pair. */
export const cut = (text: string, limit: number): string =>
  text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;

const ABOUT_FILE = /@(?:module|file|fileoverview|packageDocumentation)\b/;
const LICENCE = /copyright|licen[sc]e/i;

/** A blank line may follow a JSDoc block, as the compiler allows, except at the top of a file. */
export function docAbove(node: ts.Node, { text }: ts.SourceFile): Doc | undefined {
  const comments = commentsAt(text, node.pos);
  const last = comments.at(-1);
  if (!last) return undefined;
  const isJsDoc = ({ pos }: { pos: number }): boolean => text.startsWith("/**", pos);
  const previous = comments.at(-2);
  const comment = !isJsDoc(last) && previous && isJsDoc(previous) && !previous.detached ? previous : last;
  if (last.detached && (!isJsDoc(last) || (node.pos === 0 && comments.length === 1))) return undefined;
  const written = text.slice(comment.pos, comment.end);
  if (ABOUT_FILE.test(written) || /@(?:typedef|callback)\b/.test(written)) return undefined;
  return { offset: comment.pos, text: withoutMarkers(written) };
}

/** The opening comment, unless it is a licence or belongs to the first declaration. */
export function fileDoc(file: ts.SourceFile, firstIsDeclaration: boolean): string {
  const [first] = file.statements;
  const taken = first && firstIsDeclaration ? docAbove(first, file)?.offset : undefined;
  const written = commentsAt(file.text, 0)
    .filter(({ pos }) => taken === undefined || pos < taken)
    .map(({ pos, end }) => file.text.slice(pos, end))
    .find((comment) => ABOUT_FILE.test(comment) || !LICENCE.test(comment));
  return written
    ? withoutMarkers(written.replace(/@module\b.*?(?=\*\/|$)|@(?:fileoverview|file|packageDocumentation)\b ?/gm, ""))
    : "";
}

const COMMENT_OR_STRING = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`)|\/\/.*|\/\*[\s\S]*?\*\//g;

/** Code on one line, without comments. */
export const oneLine = (code: string): string =>
  code
    .replace(COMMENT_OR_STRING, (_, string?: string) => string ?? " ")
    .replace(/\s+/g, (space) => (/[\r\n]/.test(space) ? "\n" : " "))
    .replace(/([(<[])\n/g, "$1")
    .replace(/,?\n([)>\]])/g, "$1")
    .replaceAll("\n", " ")
    .trim();
