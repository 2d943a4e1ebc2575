/*
 * The grammar lags behind the language, and takes some ordinary names for keywords. Each mend rewrites such a place
 * into one that parses, with the same length.
 */

const IN_CODE = /\/\/.*|\/\*|\${0,9}"""|\${0,9}"|'(?:[^'\\\n]|\\.\w*)'|`[^`\n]*`|[{}]/g;
const IN_COMMENT = /\/\*|\*\//g;
const IN_STRING = /\\.|\$+\{?|"|\n/g;
const IN_RAW_STRING = /\$+\{?|"{3,}/g;

interface Opening {
  pattern: RegExp;
  /** How many dollar signs start a template. */
  dollars: number;
}

type Edit = (at: number, text: string) => void;

/** The code alone, with spaces for comments and quotes for the text of strings. It also mends `$$"…"`. */
function codeOf(source: string, edit: Edit): string {
  const open: Opening[] = [];
  let code = "";
  for (let at = 0; at < source.length; ) {
    const { pattern, dollars } = open.at(-1) ?? { pattern: IN_CODE, dollars: 0 };
    const hide = (text: string): string => text.replace(/[^\n]/g, pattern === IN_COMMENT ? " " : '"');
    pattern.lastIndex = at;
    const { 0: mark = "", index = source.length } = pattern.exec(source) ?? {};
    code += pattern === IN_CODE ? source.slice(at, index) : hide(source.slice(at, index));
    at = index + mark.length;
    const signs = mark.lastIndexOf("$") + 1;
    if (mark === "/*") open.push({ pattern: IN_COMMENT, dollars: 0 });
    else if (pattern === IN_CODE) {
      if (mark === "}") open.pop();
      else if (mark === "{") open.push({ pattern: IN_CODE, dollars: 0 });
      else if (/^\$*"/.test(mark)) {
        open.push({ pattern: mark.endsWith('"""') ? IN_RAW_STRING : IN_STRING, dollars: signs || 1 });
        if (signs > 0) edit(index, " ".repeat(signs));
      }
    } else if (mark.startsWith("$")) {
      const isTemplate = signs >= dollars;
      if (signs > 1 || !isTemplate) edit(index, "_".repeat(signs - Number(isTemplate)));
      if (isTemplate && mark.endsWith("{")) open.push({ pattern: IN_CODE, dollars: 0 });
    } else if (!mark.startsWith("\\")) open.pop();
    if (pattern !== IN_CODE) code += hide(mark);
    else code += mark.length === 1 && mark !== '"' ? mark : mark.replace(/./g, MASKS[mark.charAt(0)] ?? '"');
  }
  return code;
}

const MASKS: Record<string, string> = { "/": " ", "`": "_" };

/** Whether an offset lies in the header of a class or an object, by the last keyword outside of brackets before it. */
function isInHeader(code: string, at: number): boolean {
  let depth = 0;
  const marks = code.slice(Math.max(0, at - 4000), at).match(/[(){}]|\b(?:class|object|val|var|fun)\b/g) ?? [];
  for (const mark of marks.reverse()) {
    if (depth === 0 && mark !== ")" && mark !== "}") return mark === "class" || mark === "object";
    depth += Number(mark === ")" || mark === "}") - Number(mark === "(" || mark === "{");
  }
  return false;
}

const blank = (text: string): string => text.replace(/[^\n]/g, " ");
const disguised = (word: string): string => `${word.slice(0, -1)}_`;

const STARTS_MEMBER =
  /(?:^\{|;) (?:@\w|(?:override|private|protected|internal|public|abstract|open|const|lateinit|suspend|operator|companion|data|enum|sealed|inner|va[lr]|fun|class|interface|object|init) |constructor\()/;

/** Whether the braces that close after an offset open on the same line, and hold a member. */
function endsShortBody(code: string, at: number): boolean {
  let [depth, own] = [0, ""];
  for (let index = at; index >= Math.max(0, at - 400) && code[index] !== "\n"; index--) {
    if (depth === 0) own = code[index] + own;
    depth += Number(code[index] === "}") - Number(code[index] === "{");
    if (depth < 0) return STARTS_MEMBER.test(own);
  }
  return false;
}

/** Each replaces the group `it` of its pattern. */
const MENDS: [pattern: RegExp, replace: (text: string, code: string, at: number) => string][] = [
  // A primary constructor on a line of its own.
  [
    /\bclass \w+(?:<[^\n{]{0,200}>)?(?<it>\s{1,200}(?:@[\w.]+(?:\([^()]{0,400}\))?\s{1,200}){0,9}(?:\w+\s{1,200})?)constructor\b/dg,
    (text) => text.replace(/[\r\n]/g, " "),
  ],
  // `@Name("a") fun f()` would be an infix call.
  [/^(?:@[\w.]+ )*@[\w.]+\([^\n]{0,400}?\)(?<it> )[a-z]+ /dgm, () => "\n"],
  // After `: Type by delegate`, the class's body would be a lambda. The delegate is read as one more supertype.
  [/\s(?<it>by)\s+[\w.]+(?:\([^(){}]{0,400}\))?\s*\{/dg, (text, code, at) => (isInHeader(code, at) ? ", " : text)],
  // The last member of a body on one line needs a semicolon.
  [/[^;\s{](?=(?<it> )\})/dg, (text, code, at) => (endsShortBody(code, at) ? ";" : text)],
  [/\b(?<it>dynamic)\b/dg, disguised],
  [/\b(?<it>suspend) *\{/dg, disguised],
  // Modifiers that are used as names.
  [
    /\b(?<it>inline|open|final|override|internal|sealed|external|abstract|public|private|infix|init)(?: *[=,):]|[.(?])/dg,
    disguised,
  ],
  // Calls that would be the accessors of a property above them.
  [/^[ \t]*(?<it>get)(?: *[{<.[]|\((?! *\) *[:={\r\n]))/dgm, disguised],
  [/^[ \t]*(?<it>set)(?: *[{<.[]|\((?![^(),"]{1,200}\)\s*[:={]))/dgm, disguised],
  // A guard in `when` is read as one more condition.
  [/(?:^|[{;])[ \t]*!?is [\w.]+(?:<[^\n]{0,200}?>)? (?<it>if) /dgm, () => ", "],
  [/^[ \t]*(?<it>else if) (?!\()[^\n]{1,400}->/dgm, blank],
  [/^[ \t]*(?<it>context\([^()"\n]{1,400}\))\s{1,200}(?=@|(?:\w+ ){0,6}(?:fun|va[lr]|class)\b)/dgm, blank],
  [/[:=(,] ?(?:suspend )?(?<it>context\([^()"\n]{1,400}\)) ?(?=[\w.]*\([^()]{0,400}\) ->)/dg, blank],
  [/(?<it>,)\s{0,200}>/dg, blank],
];

export function mend(source: string): string {
  const edits: [at: number, text: string][] = [];
  const code = codeOf(source, (at, text) => edits.push([at, text]));
  for (const [pattern, replace] of MENDS) {
    for (const { groups, indices } of code.matchAll(pattern)) {
      const [at = 0] = indices?.groups?.it ?? [];
      const text = replace(groups?.it ?? "", code, at);
      if (text !== groups?.it) edits.push([at, text]);
    }
  }
  let mended = "";
  for (const [at, text] of edits.sort(([a], [b]) => a - b)) {
    if (at >= mended.length) mended += source.slice(mended.length, at) + text;
  }
  return mended + source.slice(mended.length);
}
