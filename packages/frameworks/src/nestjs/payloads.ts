import type { SymbolId, Term } from "@codereach/model";
import { members } from "../folding/names.js";
import type { Project } from "../framework.js";
import { membersOf } from "../javascript/classes.js";

/** The declarations that a written type names, also as an element or a type argument. */
function namedIn(type: Term | undefined): SymbolId[] {
  if (type?.kind === "list") return type.items.flatMap(namedIn);
  if (type?.kind === "either") return type.options.flatMap(namedIn);
  if (type?.kind !== "symbol" && type?.kind !== "outside") return [];
  return [...(type.kind === "symbol" ? [type.id] : []), ...(type.typeArguments ?? []).flatMap(namedIn)];
}

/** Marks the fields that travel under their names: those of what a controller takes and gives, and those of documents. */
export function derivePayloads(project: Project, handlers: readonly string[]): void {
  const { program, findings } = project;
  const taken = program
    .annotations(["Body", "Query", "Param"])
    .map(({ site: { annotates: it } }) =>
      it?.kind === "parameter" ? it.function.fact.parameters[it.index]?.type : undefined,
    );
  const given = program
    .annotations(handlers)
    .map(({ site: { annotates: it } }) => (it?.kind === "function" ? it.function.fact.type : undefined));
  const payloads = new Set([...taken, ...given].flatMap(namedIn));
  for (const id of payloads)
    for (const { fact } of membersOf(project, id).flatMap(([, member]) => program.code.variable(member) ?? [])) {
      if (program.annotationsOn(fact.id, "npm:class-transformer:#Exclude").length > 0) continue;
      findings.stored("json-key", fact);
      for (const inner of namedIn(fact.type)) if (program.code.class(inner)) payloads.add(inner);
    }
  const marks = [
    ["json-key", members("npm:@nestjs/swagger:#", ["ApiProperty", "ApiPropertyOptional"])],
    ["json-key", "npm:@nestjs/graphql:#Field"],
    ["column", "npm:@nestjs/mongoose:#Prop"],
  ] as const;
  for (const [kind, names] of marks)
    for (const { site } of program.annotations(names)) {
      const field = program.code.variable(site.fact.owner);
      if (field) findings.stored(kind, field.fact);
    }
}
