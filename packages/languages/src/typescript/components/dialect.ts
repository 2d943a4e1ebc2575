import type { GeneratedCode } from "./generated-code.js";
import type { Markup, MarkupSyntax, Range } from "./markup.js";
import type { Script } from "./script.js";

/** One format of component files. */
export interface Dialect {
  syntax(text: string): MarkupSyntax;
  /** A script that stands before the markup, outside any element. */
  frontMatter?(text: string): Range | undefined;
  /** Whether a script in any element is the component's, and not only one at the top level. */
  hasNestedScripts?: boolean;
  /** Matches the paths of the components that the framework loads by their place. */
  entries: RegExp;
  /** Writes what the framework declares for the scripts, and then a function that does what the markup does. */
  write(code: GeneratedCode, markup: Markup[], script: Script): void;
}

/** A loop over a list, an object or a number, with its body as a callback. */
export const EACH = `declare function __each<T = any>(
  list: Iterable<T> | ArrayLike<T> | Record<string, T> | number | null | undefined,
  body: (item: T, key: any, index: any) => void): void;\n`;

export const camelCase = (name: string): string => name.replace(/-(\w)/g, (_, first: string) => first.toUpperCase());

export const pascalCase = (name: string): string =>
  name.replace(/(?:[^\p{L}\p{N}]+|^)(.?)/gu, (_, first: string) => first.toUpperCase());

export const isIdentifier = (name: string): boolean => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);

/** Writes `a` or `a.b`, and says whether the name had that form. */
export function writeDotted(code: GeneratedCode, name: string, origin: number): boolean {
  const isDotted = name.split(".").every(isIdentifier);
  if (isDotted) code.writeName(name, origin);
  return isDotted;
}
