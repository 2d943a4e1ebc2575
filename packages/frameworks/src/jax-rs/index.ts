import { pathOfId, type SymbolId } from "@codereach/model";
import type { Call } from "../folding/call.js";
import { members } from "../folding/names.js";
import { isNothing, mapOptions, optionsOf, textOf, UNKNOWN, type Value } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { type PathSyntax, pathTexts } from "../http/paths.js";
import { onBase } from "../http/requests.js";
import { HTTP_METHODS } from "../http/routing.js";
import { attribute, carriersOf, firstComposed } from "../jvm/annotations.js";
import { chainOf } from "../jvm/chains.js";
import {
  allMethods,
  classOf,
  isConcrete,
  type Method,
  typeArgumentsOf,
  typeIn,
  withSubclasses,
} from "../jvm/classes.js";
import { addDeclaredRequest, addMapping } from "../jvm/mappings.js";
import { returning, typesIn } from "../jvm/names.js";
import { uriTemplates, withVariablesOpen } from "../jvm/uri-templates.js";
import { calledName } from "../readers.js";
import { rootPaths } from "./root-paths.js";

const VERBS = HTTP_METHODS.map((method) => method.toUpperCase());
const MAX_LOCATORS = 6;

/** Here a parameter's pattern may take slashes too. */
const syntax: PathSyntax = (written) =>
  uriTemplates(written).map((part) => {
    const pattern =
      typeof part === "object" &&
      typeof part.constraint === "object" &&
      "pattern" in part.constraint &&
      part.constraint.pattern;
    if (typeof part === "string" || !pattern || !/^\(?\.[*+]/.test(pattern)) return part;
    return { name: part.name, wildcard: true, ...(pattern.includes("*") && { optional: true }) };
  });

const pathOn = ({ program }: Project, ids: readonly SymbolId[]): Value =>
  attribute(firstComposed(program, ids, "Path"), "value");

/** The annotation that gives a method its HTTP method, which may be one that the project declares. */
function verbOf({ program }: Project, { ids }: Method): { annotation: Call; method: string } | undefined {
  const found = firstComposed(program, ids, [...VERBS, "HttpMethod"]);
  const last = found?.at(-1);
  const method = last && (last.name === "HttpMethod" ? textOf(last.argument(0)) : last.name);
  return found && method ? { annotation: found[0], method } : undefined;
}

/** The classes that a locator returns objects of. */
function located({ program }: Project, { function: { file, fact } }: Method): SymbolId[] {
  const declared = typeIn(program, file, fact.type);
  const returned = fact.returns.flatMap((term) => optionsOf(typeIn(program, file, term)));
  const known = returned.flatMap((it) => classOf(it) ?? []);
  const types = known.length > 0 ? known : [declared, ...typeArgumentsOf(declared)].flatMap((it) => classOf(it) ?? []);
  return types.flatMap((id) =>
    isConcrete(program, id) ? id : withSubclasses(program, [id]).filter((it) => isConcrete(program, it)),
  );
}

function addResource(project: Project, resource: SymbolId, prefixes: string[], way: SymbolId[]): void {
  for (const found of allMethods(project.program, resource)) {
    const [verb, path] = [verbOf(project, found), pathOn(project, found.ids)];
    for (const paths of pathTexts(path).map((it) => [...prefixes, it])) {
      if (verb)
        addMapping(project, { resource, handler: found.function, paths, ...verb }, { syntax, lenientSlash: true });
      else if (!isNothing(path) && way.length < MAX_LOCATORS) {
        project.findings.entry(found.function.fact.owner);
        for (const inner of located(project, found))
          if (!way.includes(inner)) addResource(project, inner, paths, [...way, inner]);
      }
    }
  }
}

async function deriveResources(project: Project): Promise<void> {
  const { program } = project;
  const rootPathOf = await rootPaths(project);
  const clients = carriersOf(program, "RegisterRestClient");
  for (const id of withSubclasses(program, carriersOf(program, "Path"))) {
    const { classes } = program.lineage(id);
    if (!isConcrete(program, id) || classes.some((it) => clients.includes(it))) continue;
    project.findings.entry(id);
    for (const path of pathTexts(pathOn(project, classes)))
      addResource(project, id, [rootPathOf(pathOfId(id)), path], [id]);
  }
  for (const id of clients) {
    const base = attribute(program.annotationsOn(id, "RegisterRestClient"), "baseUri");
    for (const found of allMethods(program, id)) {
      const verb = verbOf(project, found);
      const paths = [pathOn(project, program.lineage(id).classes), pathOn(project, found.ids)].filter(
        (it) => !isNothing(it),
      );
      if (verb)
        addDeclaredRequest(
          project,
          verb.annotation,
          verb.method,
          paths.reduce(onBase, isNothing(base) ? UNKNOWN : base),
        );
    }
  }
}

/** `client.target(base).path("users").request()` */
const urlOfTarget = (call: Call): Value =>
  mapOptions(call.receiver, (target) => {
    const steps = chainOf(target).reverse();
    const start = steps.findLast(({ name }) => name === "target")?.argument(0) ?? UNKNOWN;
    const paths = steps.filter(({ name }) => name === "path").map((step) => step.argument(0));
    return withVariablesOpen(
      paths.reduce(
        (url, path) => onBase(url, path.kind === "text" ? path : { kind: "text", parts: ["/", UNKNOWN] }),
        start,
      ),
    );
  });

export const jaxRs: Framework = {
  packages: ["maven:jakarta.ws.rs"],
  aliases: typesIn({
    "javax.ws.rs jakarta.ws.rs": `Path ApplicationPath HttpMethod ${VERBS.join(" ")}`,
    "javax.ws.rs.ext jakarta.ws.rs.ext": "Provider",
    "javax.ws.rs.client jakarta.ws.rs.client": "Client ClientBuilder WebTarget",
    "org.eclipse.microprofile.rest.client.inject": "RegisterRestClient",
  }),
  returns: {
    ...returning("ClientBuilder", "*", "ClientBuilder"),
    ...returning("ClientBuilder", "newClient build", "Client"),
    "Client.register": "Client",
    "Client.target": "WebTarget",
    "WebTarget.*": "WebTarget",
    "WebTarget.request": "Invocation",
    ...returning("Invocation", "accept acceptLanguage header headers cookie property", "Invocation"),
  },
  requests: [{ call: members("Invocation", HTTP_METHODS), method: calledName, url: urlOfTarget }],
  entryPoints: ["Provider", "ApplicationPath"],
  derive: deriveResources,
};
