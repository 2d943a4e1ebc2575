import { CodereachError, type SymbolRow } from "@codereach/model";

export type Dialect = "script" | "python" | "java" | "go";

export const dialectOf = (path: string): Dialect =>
  /\.pyi?$/.test(path) ? "python" : path.endsWith(".java") ? "java" : path.endsWith(".go") ? "go" : "script";

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

const RESERVED: Record<Dialect, Set<string>> = {
  script: words(`await break case catch class const continue debugger default delete do else enum export extends false
    finally for function if implements import in instanceof interface let new null package private protected public
    return static super switch this throw true try typeof var void while with yield`),
  python:
    words(`False None True and as assert async await break class continue def del elif else except finally for from
    global if import in is lambda nonlocal not or pass raise return try while with yield`),
  java: words(`_ abstract assert boolean break byte case catch char class const continue default do double else enum
    extends false final finally float for goto if implements import instanceof int interface long native new null package
    private protected public return short static strictfp super switch synchronized this throw throws transient true try
    void volatile while`),
  go: words(`_ break case chan const continue default defer else fallthrough for func go goto if import interface map
    package range return select struct switch type var`),
};

export function checkNewName(target: SymbolRow, name: string | undefined, isMember: boolean): string {
  const refuse = (message: string): never => {
    throw new CodereachError("BAD_INPUT", message);
  };
  if (target.kind === "FILE") refuse(`${target.path} is a file, and only symbols can be renamed. Name one in it.`);
  if (target.kind === "TEST") refuse(`"${target.name}" is a test, which nothing uses by name. Edit it in place.`);
  if (target.kind === "CONSTRUCTOR") refuse(`${target.qualifiedName} is a constructor. Rename its class instead.`);
  if (!name) return refuse(`A rename needs the new name of ${target.qualifiedName}.`);
  if (name === target.name) refuse(`${target.qualifiedName} is called ${name} already. Give another name.`);
  const dialect = dialectOf(target.path);
  const bare = dialect === "script" && isMember ? name.replace(/^#/, "") : name;
  const hasDollar = dialect === "script" || dialect === "java";
  if (!/^[\p{ID_Start}_][\p{ID_Continue}]{0,199}$/u.test(hasDollar ? bare.replaceAll("$", "_") : bare)) {
    refuse(`${JSON.stringify(name)} is not a name in the language of ${target.path}. Give one word, with no dots.`);
  }
  if (RESERVED[dialect].has(name) && !(dialect === "script" && isMember)) {
    refuse(`${name} is a reserved word in the language of ${target.path}. Give another name.`);
  }
  return name;
}
