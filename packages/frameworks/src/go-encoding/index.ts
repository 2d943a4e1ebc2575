import { nameOfId, type SymbolId } from "@codereach/model";
import { members } from "../folding/names.js";
import { textOf } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { goModule } from "../net-http/modules.js";
import { fieldNamed, fieldsOf, shapeOfTerm } from "../typing/shapes.js";

const FORMATS = ["json", "xml", "yaml", "toml", "bson"];
const DATABASES = ["db", "gorm"];
const inEach = (packages: string[], type: string): string[] => packages.map((it) => `${it}:#${type}`);
const LIBRARIES = ["builtin:encoding/json", "builtin:encoding/xml"];
const CONTEXTS = inEach(
  [...goModule("github.com/gin-gonic/gin"), ...goModule("github.com/labstack/echo", 5)],
  "Context",
);
const CODING = [
  ...["Marshal", "MarshalIndent", "Unmarshal", "Encoder.Encode", "Decoder.Decode"],
  ...members(CONTEXTS, ["JSON", "IndentedJSON", "XML", "Bind", "BindJSON", "ShouldBind", "ShouldBindJSON"]),
];

/** The structs that have a field with one of these tags. */
const taggedWith = ({ program }: Project, tags: readonly string[]): SymbolId[] =>
  tags
    .flatMap((tag) => program.code.sitesNamed(tag))
    .flatMap(({ annotates, file }) => (annotates?.kind === "variable" && file.path.endsWith(".go") ? annotates.id : []))
    .map((id) => id.slice(0, id.lastIndexOf(".")));

/** A mapper reaches each exported field, under the name that its tag gives or else under its own. */
function markFields(
  project: Project,
  structs: Iterable<SymbolId>,
  tags: readonly string[],
  kind: "json-key" | "column",
): void {
  const { program, findings } = project;
  const found = new Set(structs);
  for (const struct of found) {
    for (const field of program.code.class(struct) ? fieldsOf(program, struct) : []) {
      const name = nameOfId(field.id);
      const given = program.annotationsOn(field.id).flatMap((call) => {
        const { callee } = call.site.fact;
        const tag = callee.kind === "unknown" ? (callee.name ?? "") : "";
        const written = tags.includes(tag) ? textOf(call.argument(0)) : undefined;
        return (tag === "gorm" ? /^-|\bcolumn:\w+/ : /^[^,]+/).exec(written ?? "") ?? [];
      });
      if (!/^\p{Lu}/u.test(name) || (given.length > 0 && given.every((it) => it === "-"))) continue;
      if (given.length > 0) findings.entry(field.id);
      else findings.stored(kind, field);
      const held = fieldNamed(program, struct, name)?.shape?.class;
      if (held) found.add(held);
    }
  }
}

/** The fields of Go's structs that encoders and database mappers read and write. */
export const goEncoding: Framework = {
  packages: LIBRARIES,
  returns: { NewEncoder: "Encoder", NewDecoder: "Decoder" },
  derive(project) {
    const { program } = project;
    const passed = program
      .calls(CODING)
      .flatMap(({ site }) => site.fact.args.map((term) => shapeOfTerm(program, site.file, term)))
      .flatMap((shape) => [shape, ...(shape?.entries ?? []).map(([, inner]) => inner)])
      .flatMap((shape) => shape?.class ?? []);
    markFields(project, [...taggedWith(project, FORMATS), ...passed], FORMATS, "json-key");
    markFields(project, taggedWith(project, DATABASES), DATABASES, "column");
  },
};
