import { append, childId, EDGE_KINDS, fileId, idAllocator, type SiteForm } from "@codereach/model";
import type { FileDraft } from "../facts/draft.js";
import {
  type Decl,
  type Expr,
  expressionsOf,
  type Facts,
  type Head,
  NO_EXPRS,
  newDecl,
  ownerOf,
  type Place,
  type Row,
  type Unit,
} from "./facts.js";

/*
 * Facts are stored as five lines of JSON, so that each can be read without the others: the head; a table of strings;
 * the declarations with the expressions that they need; the rest, which only the file's own rows need; and the draft.
 * An expression is a run of integers, and points at earlier ones by their distance.
 */

const FORMS: readonly (SiteForm | null)[] = [
  null,
  "import",
  "export",
  "string",
  "type",
  "lazy",
  "write",
  "implicit",
  "shorthand",
];

const COPIED = ["modifiers", "traits", "receiver", "idTypes", "parameters", "typeParameters"] as const;
const LISTS = ["inputs", "bounds", "bases"] as const;

type Details = Partial<Pick<Decl, (typeof COPIED)[number]>> &
  Partial<Record<(typeof LISTS)[number], number[]>> & { value?: number; standIn?: number; hidden?: 1 };
type StoredDecl = [kind: Decl["kind"], name: number, parent: number, details: Details];

const ROW_FIELDS = [
  "startLine",
  "startColumn",
  "endLine",
  "endColumn",
  "docLine",
  "nameLine",
  "nameColumn",
  "signature",
  "doc",
  "exported",
  "overloads",
  "otherNames",
  "signatureHash",
  "bodyHash",
  "contract",
] as const satisfies readonly (keyof Row)[];

export function encodeFacts({ head, decls, rows, uses, draft }: Facts): string {
  const strings = new Map<string, number>();
  const declNumbers = new Map(decls.map((decl, index) => [decl, index]));
  const numbers = new Map<Expr, number>();
  let code: number[] = [];
  let line = 0;
  let scope = 0;

  function intern(text: string): number {
    const known = strings.get(text);
    if (known === undefined) strings.set(text, strings.size);
    return known ?? strings.size - 1;
  }

  function write(expr: Expr): number {
    const known = numbers.get(expr);
    if (known !== undefined) return known;
    const of = expr.of ? write(expr.of) : -1;
    const args = expr.args.map(write);
    const number = numbers.size;
    numbers.set(expr, number);
    const ownScope = declNumbers.get(expr.scope) ?? 0;
    code.push(intern(expr.op), intern(expr.name), ownScope - scope, of < 0 ? 0 : number - of, args.length);
    scope = ownScope;
    for (const arg of args) code.push(number - arg);
    if (expr.use) {
      const role = 1 + EDGE_KINDS.indexOf(expr.use.kind) * FORMS.length + FORMS.indexOf(expr.use.form);
      code.push(role, expr.use.line - line, expr.use.column);
      line = expr.use.line;
    } else code.push(0);
    return number;
  }

  const stored = decls.map((decl): StoredDecl => {
    expressionsOf(decl).forEach(write);
    const details: Details = {};
    for (const key of COPIED) {
      if (key === "idTypes" ? decl[key] : decl[key].length > 0) Object.assign(details, { [key]: decl[key] });
    }
    for (const key of LISTS) if (decl[key].length > 0) details[key] = decl[key].map(write);
    if (decl.value) details.value = write(decl.value);
    if (decl.standIn) details.standIn = declNumbers.get(decl.standIn);
    if (!decl.visible) details.hidden = 1;
    return [decl.kind, intern(decl.name), decl.parent ? (declNumbers.get(decl.parent) ?? 0) : -1, details];
  });
  const surface = [stored, code];
  code = [];
  line = 0;
  scope = 0;
  for (const use of uses) write(use);
  const body = [rows.map((row) => row && ROW_FIELDS.map((key) => row[key])), code];
  return [head, [...strings.keys()], surface, body, draft ?? null].map((part) => JSON.stringify(part)).join("\n");
}

export const hasDraft = (encoded: string): boolean => !encoded.endsWith("\nnull");

function readExpressions(code: number[], strings: readonly string[], decls: readonly Decl[], exprs: Expr[]): void {
  let at = 0;
  let line = 0;
  let scope = 0;
  const next = (): number => code[at++] as number;
  const earlier = (distance: number): Expr => exprs[exprs.length - distance] as Expr;
  while (at < code.length) {
    const op = strings[next()] as string;
    const name = strings[next()] as string;
    scope += next();
    const of = next();
    const count = next();
    const args: Expr[] | null = count > 0 ? new Array(count) : null;
    for (let index = 0; args && index < count; index++) args[index] = earlier(next());
    const role = next() - 1;
    let use: Expr["use"] = null;
    if (role >= 0) {
      line += next();
      const kind = EDGE_KINDS[Math.floor(role / FORMS.length)] ?? "REFERENCES";
      use = { kind, form: FORMS[role % FORMS.length] ?? null, line, column: next() };
    }
    exprs.push({ op, name, of: of ? earlier(of) : null, args: args ?? NO_EXPRS, scope: decls[scope] as Decl, use });
  }
}

function assignIds(unit: Unit, decls: readonly Decl[]): void {
  const allocate = idAllocator();
  // A definition has the plain id, whether or not its file announces it first.
  const yields = ({ modifiers, members }: Decl): number => Number(modifiers.includes("prototype") && !members);
  for (const decl of decls.toSorted((a, b) => yields(a) - yields(b))) {
    if (!decl.parent) decl.id = fileId(unit.repo, unit.path);
    else if (decl.visible) {
      const around = ownerOf(decl.parent).id;
      const owners = decl.receiver ? decl.receiver.split(".") : [];
      const parent = owners.reduce((outer, name) => childId(outer, { name }), around);
      decl.id = allocate(parent, decl.idTypes ? { name: decl.name, parameters: decl.idTypes } : { name: decl.name });
    }
  }
}

export class StoredUnit implements Unit {
  readonly repo: string;
  readonly path: string;
  readonly hash: string;
  readonly place: Place;
  readonly head: Head;
  readonly encoded: string;
  readonly #lines: string[];
  #names: string[] | undefined;
  #surface: { decls: Decl[]; exprs: Expr[] } | undefined;

  constructor(location: Pick<Unit, "repo" | "path" | "hash" | "place">, encoded: string) {
    this.repo = location.repo;
    this.path = location.path;
    this.hash = location.hash;
    this.place = location.place;
    this.encoded = encoded;
    this.#lines = encoded.split("\n");
    this.head = this.#line(0);
  }

  get names(): readonly string[] {
    this.#names ??= this.#line<string[]>(1);
    return this.#names;
  }

  get decls(): readonly Decl[] {
    return this.#readSurface().decls;
  }

  get file(): Decl {
    return this.decls[0] as Decl;
  }

  body(): Pick<Facts, "rows" | "uses"> {
    const [stored, code] = this.#line<[(unknown[] | null)[], number[]]>(3);
    const exprs = [...this.#readSurface().exprs];
    readExpressions(code, this.names, this.decls, exprs);
    const rows = stored.map((values) => {
      if (!values) return null;
      const row: Record<string, unknown> = {};
      for (const [index, key] of ROW_FIELDS.entries()) row[key] = values[index];
      return row as Row;
    });
    return { rows, uses: exprs.filter((expr) => expr.use) };
  }

  draft(): FileDraft | null {
    return this.#line(4);
  }

  #line<T>(index: number): T {
    return JSON.parse(this.#lines[index] ?? "");
  }

  #readSurface(): { decls: Decl[]; exprs: Expr[] } {
    if (this.#surface) return this.#surface;
    const [stored, code] = this.#line<[StoredDecl[], number[]]>(2);
    const decls = stored.map(([kind, name]) => newDecl(kind, this.names[name] ?? "", null));
    const exprs: Expr[] = [];
    readExpressions(code, this.names, decls, exprs);
    for (const [index, [, , parent, details]] of stored.entries()) {
      const decl = decls[index] as Decl;
      decl.unit = this;
      decl.parent = decls[parent] ?? null;
      decl.visible = !details.hidden;
      decl.standIn = decls[details.standIn ?? -1] ?? null;
      decl.value = exprs[details.value ?? -1] ?? null;
      for (const key of COPIED) if (details[key]) Object.assign(decl, { [key]: details[key] });
      for (const key of LISTS) if (details[key]) decl[key] = details[key].map((number) => exprs[number] as Expr);
      if (decl.parent && !decl.receiver) {
        decl.parent.members ??= new Map();
        append(decl.parent.members, decl.name, decl);
      }
    }
    assignIds(this, decls);
    this.#surface = { decls, exprs };
    return this.#surface;
  }
}
