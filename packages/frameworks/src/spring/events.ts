import { namedKey, nameOfId, type Position, pathOfId, type SymbolId } from "@codereach/model";
import type { Program } from "../folding/program.js";
import { isNothing, itemsOf, optionsOf } from "../folding/values.js";
import type { Project } from "../framework.js";
import { attribute, carriersOf, composedOn } from "../jvm/annotations.js";
import { allMethods, classOf, typeArgumentsOf, typeIn } from "../jvm/classes.js";

const eventKey = namedKey("event", { scope: "repository", joins: "all" });

interface Listener {
  from: SymbolId;
  site: Position;
  type: SymbolId;
}

function listenersIn(program: Program): Listener[] {
  const annotated = carriersOf(program, "EventListener").flatMap((from) => {
    const [method, annotation] = [program.code.function(from), composedOn(program, from, "EventListener")];
    if (!method || !annotation) return [];
    const listed = attribute(annotation, "value", "classes");
    const types = isNothing(listed) ? [typeIn(program, method.file, method.fact.parameters[0]?.type)] : itemsOf(listed);
    return types.map((type) => ({ from, site: annotation[0].place.site, type: classOf(type) }));
  });
  const implementing = program.subclasses("ApplicationListener").flatMap((id) => {
    const method = allMethods(program, id).find(({ ids: [own = ""] }) => nameOfId(own) === "onApplicationEvent");
    const base = program.lineage(id).outside.find((it) => program.is(it, "ApplicationListener"));
    const [type] = base ? typeArgumentsOf(base) : [];
    return method && type
      ? { from: method.function.fact.owner, site: method.function.fact.span.start, type: classOf(type) }
      : [];
  });
  return [...annotated, ...implementing].flatMap(({ type, ...place }) => (type ? { ...place, type } : []));
}

/** A published object reaches the listeners of its class and of each ancestor. It may well have none. */
export function deriveEvents({ program, findings }: Project): void {
  const listeners = listenersIn(program);
  // The path tells apart the classes of one name.
  const nameOf = (type: SymbolId): string => `${nameOfId(type)} in ${pathOfId(type)}`;
  for (const { type, ...place } of listeners) findings.key(eventKey("serve", nameOf(type), place));
  const heard = new Set(listeners.map(({ type }) => type));
  const publishing = ["ApplicationEventPublisher.publishEvent", "AbstractAggregateRoot.registerEvent"];
  for (const found of heard.size > 0 ? program.calls(publishing) : []) {
    for (const call of program.trace(found, [(it) => it.argument(0)])) {
      const types = optionsOf(call.argument(0)).flatMap((event) => classOf(event) ?? []);
      for (const type of types.flatMap((id) => program.lineage(id).classes))
        if (heard.has(type)) findings.key(eventKey("use", nameOf(type), call.place));
    }
  }
}
