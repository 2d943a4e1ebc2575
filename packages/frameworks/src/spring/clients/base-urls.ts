import { nameOfId, pathOfId } from "@codereach/model";
import type { Call } from "../../folding/call.js";
import { constructorOf } from "../../folding/members.js";
import { lastName } from "../../folding/names.js";
import { either, makerOf, mapOptions, NOTHING, textOf, textsOf, UNKNOWN, type Value } from "../../folding/values.js";
import type { Project } from "../../framework.js";
import { annotationsOfParameter, attribute } from "../../jvm/annotations.js";
import { chainOf } from "../../jvm/chains.js";
import { typeIn } from "../../jvm/classes.js";

const MAX_BEANS_DEEP = 3;

/** The names by which an injected field or parameter asks for its bean: its qualifier, and then its own. */
function wantedNames({ program }: Project, holder: string): string[] {
  const [id = "", parameter] = program.code.variable(holder) ? [holder] : holder.split(" ");
  // The parameters of a primary constructor belong to its class.
  const owner = program.code.function(id) ?? constructorOf(program.folder, id, program.scope);
  const index = owner?.fact.parameters.findIndex(({ name }) => name === parameter) ?? -1;
  const marks = ["Qualifier", "Resource"];
  const qualifiers = owner ? annotationsOfParameter(program, owner, index, marks) : program.annotationsOn(id, marks);
  return [textOf(attribute(qualifiers, "value", "name")) ?? parameter ?? nameOfId(id)];
}

/** What the `@Bean` method returns that an injected object comes from. Nothing if the project declares none. */
function beanOf(project: Project, injected: Value): Value {
  const { program, serviceOf } = project;
  if (injected.kind !== "outside" || !injected.holder) return NOTHING;
  const { holder, name: type } = injected;
  const beans = program.annotations("Bean").flatMap((call) => {
    const made = call.annotated;
    if (made.kind !== "function" || project.paths.get(call.site.file.path) === "TEST") return [];
    const { file, fact } = made.function;
    const declared = typeIn(program, file, fact.type);
    const isOther = declared.kind !== "outside" || declared.name !== type || holder.startsWith(`${fact.owner} `);
    if (isOther || serviceOf(file.path) !== serviceOf(pathOfId(holder))) return [];
    const names = [nameOfId(fact.owner), ...textsOf(attribute([call], "value", "name"))];
    return { file, fact, names };
  });
  const wanted = wantedNames(project, holder);
  const bean =
    beans.find(({ names }) => names.some((name) => wanted.includes(name))) ??
    beans.find(({ fact }) => beans.length === 1 || program.annotationsOn(fact.owner, "Primary").length > 0);
  if (!bean) return beans.length > 0 ? UNKNOWN : NOTHING;
  return either(bean.fact.returns.map((term) => program.folder.fold(term, bean.file, program.scope)));
}

function baseSetBy(call: Call): Value | undefined {
  const [first] = call.args;
  const factory = first && makerOf(first);
  if (factory && lastName(factory.name) === "DefaultUriBuilderFactory") return factory.args[0];
  const isBase =
    ["baseUrl", "rootUri", "baseUri"].includes(call.name) || (call.name === "create" && first?.kind === "text");
  return isBase ? first : undefined;
}

/** The base URL that a client was built with, here or in the bean that is injected. */
export function baseUrlOf(project: Project, client: Value, depth = 0): Value {
  return mapOptions(client, (option) => {
    const chain = chainOf(option);
    const base = chain.map(baseSetBy).find(Boolean);
    if (base) return base;
    const root = chain.at(-1)?.receiver ?? option;
    if (root.kind === "either" || root.kind === "unknown")
      return root.kind === "either" && depth < MAX_BEANS_DEEP ? baseUrlOf(project, root, depth + 1) : UNKNOWN;
    const bean = depth < MAX_BEANS_DEEP ? beanOf(project, root) : NOTHING;
    return bean === NOTHING ? NOTHING : baseUrlOf(project, bean, depth + 1);
  });
}
