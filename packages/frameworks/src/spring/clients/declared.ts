import { pathOfId, type SymbolId } from "@codereach/model";
import { joined } from "../../folding/strings.js";
import { isNothing, itemsOf, NOTHING, text, textOf, UNKNOWN, type Value } from "../../folding/values.js";
import type { Project } from "../../framework.js";
import { onBase } from "../../http/requests.js";
import { attribute, type Composed, carriersOf, composedOn, firstComposed } from "../../jvm/annotations.js";
import { allMethods, isConcrete, withSubclasses } from "../../jvm/classes.js";
import { addDeclaredRequest } from "../../jvm/mappings.js";
import type { Settings } from "../settings/settings.js";
import { controllersIn, MAPPINGS, verbsOf } from "../web/controllers.js";

const pathOf = (mapping: Composed | undefined): Value =>
  itemsOf(attribute(mapping, "value", "path", "url"))[0] ?? NOTHING;

/** Feign sends to `url` where one is set, and otherwise to the service of that name. */
function feignBase(settings: Settings, file: string, client: Composed): Value {
  const given = (...names: string[]): Value => settings.resolve(file, attribute(client, ...names));
  const [url, path] = [given("url"), given("path")];
  const host = isNothing(url) || textOf(url) === "" ? given("value", "name", "serviceId") : url;
  const origin = textOf(host)?.includes("://") === false ? joined([text("http://"), host]) : host;
  return isNothing(path) ? origin : onBase(origin, path);
}

/** The requests of interfaces that Feign or Spring's proxy factory implement. */
export function deriveDeclaredClients(project: Project, settings: Settings): void {
  const { program } = project;
  const ownerOf = (id: SymbolId): SymbolId[] => [program.code.function(id)?.fact.class ?? []].flat();
  const exchanges = carriersOf(program, [...MAPPINGS.filter((name) => name.endsWith("Exchange")), "RequestLine"]);
  const served = new Set(controllersIn(program));
  const unserved = exchanges
    .flatMap(ownerOf)
    .filter((id) => !withSubclasses(program, [id]).some((it) => served.has(it)));
  for (const client of new Set([...carriersOf(program, "FeignClient"), ...unserved])) {
    if (!program.code.class(client) || isConcrete(program, client)) continue;
    const file = pathOfId(client);
    const feign = composedOn(program, client, "FeignClient");
    const outer = firstComposed(program, program.lineage(client).classes, MAPPINGS);
    const base = feign ? feignBase(settings, file, feign) : UNKNOWN;
    for (const { ids } of allMethods(program, client)) {
      const mapping = firstComposed(program, ids, [...MAPPINGS, "RequestLine"]);
      if (!mapping) continue;
      const line = mapping[0].name === "RequestLine" ? textOf(pathOf(mapping))?.trim().split(/\s+/) : undefined;
      const paths = [pathOf(outer), line ? text(line[1] ?? "") : pathOf(mapping)].filter((it) => !isNothing(it));
      const url = paths.map((it) => settings.resolve(file, it)).reduce(onBase, base);
      addDeclaredRequest(project, mapping[0], line?.[0] ?? verbsOf(mapping)[0] ?? "GET", url);
    }
  }
}
