import type { FileFacts, Term } from "@codereach/model";
import { analyse } from "./analyse.js";
import { type Files, parseProject } from "./projects.js";

const short = (id: string) => decodeURIComponent(id.replace(/^app:([^#]*#)?/, ""));

/** A file's facts as lines that read like code: `<key>` is outside, `?name` unknown, and `$name` a parameter. */
export function showFacts(facts: FileFacts): string[] {
  const list = (terms: Term[], separator = ", ") => terms.map(show).join(separator);
  const passed = ({ args, named = {} }: { args: Term[]; named?: Record<string, Term> }) =>
    `(${[...args.map(show), ...Object.entries(named).map(([name, value]) => `${name}=${show(value)}`)].join(", ")})`;
  const called = (call) => show(call.callee) + passed(call);
  const generic = ({ typeArguments }) => (typeArguments ? `[${list(typeArguments)}]` : "");
  const forms = {
    text: ({ value }) => JSON.stringify(value),
    literal: ({ value }) => String(value),
    concat: ({ parts }) => `(${list(parts, " + ")})`,
    format: (term) => `${term.style}:${show(term.template)}${passed(term)}`,
    list: ({ items }) => `[${list(items)}]`,
    record: ({ entries, type }) =>
      `${type ? show(type) : ""}{${entries.map(({ key, value }) => `${show(key)}: ${show(value)}`).join(", ")}}`,
    spread: ({ of }) => `...${show(of)}`,
    symbol: (term) => (term.of ? `${show(term.of)}->` : "") + short(term.id) + generic(term),
    outside: (term) => `<${term.key}>${generic(term)}`,
    parameter: (term) => `$${facts.functions[term.function].parameters[term.index].name || term.index}`,
    self: ({ type }) => `self:${short(type)}`,
    result: ({ call }) => called(facts.calls[call]),
    member: ({ of, name, key }) => `${show(of)}.${name}${key ? `<${key}>` : ""}`,
    element: ({ of }) => `${show(of)}[*]`,
    function: ({ index }) => `fn${index}`,
    either: ({ options }) => `(${list(options, " | ")})`,
    environment: ({ name, fallback }) => `env(${list(fallback ? [name, fallback] : [name])})`,
    unknown: ({ name = "" }) => `?${name}`,
  };
  const show = (term: Term): string => forms[term.kind](term);
  const after = (sign: string, term?: Term) => (term ? `${sign}${show(term)}` : "");
  const marks = ({ annotations = [] }) => annotations.map((annotation) => `@${called(annotation)} `).join("");
  const parameter = (it) =>
    `${marks(it)}${it.rest ? "..." : ""}${it.name}${after(": ", it.type)}${after(" = ", it.default)}${after(" <- ", it.supplied)}`;
  return [
    ...facts.classes.map((it) => `${marks(it)}class ${short(it.id)}(${list(it.bases)})`),
    ...facts.variables.map((it) => `${marks(it)}var ${short(it.id)}${after(": ", it.type)}${after(" = ", it.value)}`),
    ...facts.functions.map((it, index) => {
      const name = `${it.constructs ? "new" : "def"} ${it.id ? short(it.id) : `fn${index}`}`;
      const returns = it.returns.length > 0 ? ` => ${list(it.returns)}` : "";
      return `${marks(it)}${name}(${it.parameters.map(parameter).join(", ")})${after(": ", it.type)}${returns}`;
    }),
    ...facts.assignments.map((it) => `${short(it.owner)}: ${show(it.target)} = ${show(it.value)}`),
    ...facts.calls.map((it) => `${short(it.owner)}: ${called(it)}`),
    ...(facts.exports ?? []).map(({ name, value }) => `export ${name} = ${show(value)}`),
  ];
}

/** The facts of a project's last file. */
export async function factsOf(project: string | Files): Promise<FileFacts> {
  const { files } = await analyse(project, { withFacts: true });
  return files.get(Object.keys(parseProject(project)).at(-1)!)!.facts!;
}

export const shownFacts = async (project: string | Files) => showFacts(await factsOf(project));
