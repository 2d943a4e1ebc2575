import { grpcKey, nameOfId, type SymbolId, type Term } from "@codereach/model";
import { Call } from "../folding/call.js";
import type { CallSite, CodeFile, CodeFunction } from "../folding/code.js";
import { itemsOf, makerOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import type { Catalogue } from "./catalogue.js";
import { isCpp, NESTED_BASE } from "./cpp.js";
import { captured, isMissing, isStub, nameOf, REGISTRATION, rpcName, serverBaseIn } from "./generated-names.js";
import { type GeneratedTypes, objectOf } from "./generated-types.js";
import { isRust } from "./tonic.js";

/** The functions of an implementation, by the names that it gives them. */
type Handlers = Map<string, CodeFunction>;

function handlersOf({ program }: Project, value: Value): Handlers {
  const type = value.kind === "record" ? value.type : undefined;
  const id = value.kind === "instance" ? value.class : type?.kind === "class" ? type.id : undefined;
  if (id) {
    const methods = program.lineage(id).classes.filter((it) => !isStub({ kind: "symbol", id: it }));
    const nearestLast = methods.flatMap((it) => program.code.methodsOf(it)).reverse();
    return new Map(nearestLast.map((method) => [nameOfId(method.fact.owner), method]));
  }
  const entries = value.kind === "record" ? [...value.entries] : [];
  return new Map(
    entries.flatMap(([name, entry]) => {
      const maker = makerOf(entry);
      const handler = maker?.name === "bind" ? maker.receiver : entry;
      return handler.kind === "function" ? [[name, handler.function] as const] : [];
    }),
  );
}

/** Adds the handlers of RPCs. What is registered with a server counts, or else whatever extends the generated base. */
export function deriveServers(project: Project, files: CodeFile[], services: Catalogue, types: GeneratedTypes): void {
  const { program, findings, serviceOf, paths } = project;
  const registered = new Set<string>();
  const isGenerated = (term: Term, service: string): boolean =>
    isStub(term) || (services.get(service) !== undefined && (isMissing(term) || term.kind === "outside"));

  const serve = (service: string, handlers: Handlers): void => {
    const declared = services.get(service);
    for (const [name, handler] of handlers) {
      const rpc = services.member(service, name);
      const { owner, parameters, span, constructs, isHidden } = handler.fact;
      // Without the contract, any public method with parameters may be an RPC.
      const isLikely =
        parameters.length > 0 && !constructs && !isHidden && !(owner.includes(".go#") ? /^[^A-Z]/ : /^_/).test(name);
      // A Rust type may have other methods than those of the service's trait, which their ids name.
      const isOfOtherImpl = isRust(handler.file.path) && !owner.endsWith(`(${service})`);
      if (isOfOtherImpl || (declared ? !rpc : !isLikely)) continue;
      if (rpc?.request && handler.file.path.endsWith(".py")) types.requests.set(handler, rpc.request);
      const key = `${declared?.name ?? service}/${rpc?.name ?? rpcName(name, handler.file.path)}`;
      findings.key(grpcKey("serve", key, { from: owner, site: span.start }));
    }
  };

  const registrationAt = ({ fact: { callee, args } }: CallSite): [service: string, index: number] | undefined => {
    const name = nameOf(callee);
    const service = captured(REGISTRATION, name);
    if (service) return isGenerated(callee, service) ? [service, name.startsWith("add_") ? 0 : 1] : undefined;
    const [definition, implementation] = args;
    if (name !== "addService" || !definition || !implementation) return undefined;
    if (definition.kind === "member" && definition.name === "service") return [types.definitionName(definition.of), 1];
    const constant = /^(\w+)Service$/.exec(nameOf(definition))?.[1];
    return constant && (services.get(constant) || isStub(definition)) ? [constant, 1] : undefined;
  };

  for (const site of files.flatMap(({ calls }) => calls)) {
    const [service, index = 0] = registrationAt(site) ?? [];
    if (!service) continue;
    const read = (call: Call): Value => call.argument(index);
    for (const value of program
      .trace(new Call(program.folder, site, program.scope), [], [read])
      .map(read)
      .flatMap(itemsOf)) {
      const handlers = handlersOf(project, value);
      if (handlers.size > 0 && paths.get(site.file.path) !== "TEST")
        registered.add(`${serviceOf(site.file.path)} ${service}`);
      serve(service, handlers);
    }
  }

  const extend = (id: SymbolId, base: Term, path: string): void => {
    const named = isCpp(path) ? NESTED_BASE.test(nameOf(base)) && objectOf(base) : isRust(path) && base;
    const service = named ? nameOf(named) : captured(serverBaseIn(path), nameOf(base));
    if (service && isGenerated(base, service) && !registered.has(`${serviceOf(path)} ${service}`))
      serve(service, handlersOf(project, { kind: "instance", class: id }));
  };
  for (const { path, facts } of files)
    for (const { id, bases } of facts.classes) for (const base of bases) extend(id, base, path);
}
