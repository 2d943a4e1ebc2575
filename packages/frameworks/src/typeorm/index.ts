import type { Framework, Project } from "../framework.js";
import { classesOf } from "../typing/classes.js";
import { useHooks, useUnnamed } from "../typing/uses.js";
import { deriveNames } from "./names.js";

const COLUMNS = ["", "Primary", "PrimaryGenerated", "CreateDate", "UpdateDate", "DeleteDate", "Version", "View"];
const LISTENERS = ["Insert", "Update", "Remove", "SoftRemove", "Recover"].flatMap((it) => [
  `Before${it}`,
  `After${it}`,
]);

async function derive(project: Project): Promise<void> {
  const { program, findings } = project;
  for (const call of program.annotations([...COLUMNS.map((it) => `${it}Column`), "JoinColumn", "ManyToOne"])) {
    const id = call.site.fact.owner;
    const field = program.code.variable(id);
    const options = program.annotationsOn(id, ["JoinColumn", call.name]).flatMap(({ args }) => args);
    const isNamed = options.some((it) => it.kind === "record" && it.entries.has("name"));
    if (field && !isNamed) findings.stored("column", field.fact);
  }
  for (const { site } of program.annotations([...LISTENERS, "AfterLoad"])) {
    const owner = site.annotates?.kind === "function" ? site.annotates.function.fact.class : undefined;
    const at = owner && program.code.class(owner)?.fact.at;
    if (owner && at) useUnnamed(project, { from: owner, site: at }, site.fact.owner);
  }
  for (const id of program.subclasses("MigrationInterface")) {
    findings.entry(id);
    useHooks(project, id, /^(?:up|down|name|transaction)$/);
  }
  // The command line loads whichever data source a file exports.
  for (const { site } of program.calls("DataSource"))
    for (const { fact, made } of classesOf(project).ownFields(findings.file(site.file.path)))
      if (made === site) findings.entry(fact.id);
  await deriveNames(project);
}

/** TypeORM's columns, migrations and the names in its strings. The language types its repositories and their options. */
export const typeorm: Framework = { packages: ["npm:typeorm"], derive };
