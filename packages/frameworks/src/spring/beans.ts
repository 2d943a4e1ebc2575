import { type KeyPlace, namedKey, nameOfId, pathOfId, type SymbolId } from "@codereach/model";
import { lastName } from "../folding/names.js";
import { textOf, textsOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { annotationsOfParameter, attribute, carriersOf } from "../jvm/annotations.js";
import { classOf, typeIn } from "../jvm/classes.js";
import { words } from "../jvm/names.js";
import { markSerialised, signatureTypes } from "../jvm/serialised.js";
import { fieldsOf } from "../typing/shapes.js";
import { MAPPINGS } from "./web/controllers.js";

const beanKey = namedKey("bean", { scope: "repository", joins: "all" });

const COMPONENTS = words(
  "Component Service Repository Controller RestController Configuration ControllerAdvice SpringBootApplication",
);
/** The methods whose arguments and results pass through a mapper. */
const MAPPED = [
  ...MAPPINGS,
  ...words(`ExceptionHandler MessageMapping KafkaListener RabbitListener JmsListener MessageHandler Tool ReadOperation
    QueryMapping MutationMapping SubscriptionMapping SchemaMapping BatchMapping`),
];
const CALLED = words(`Bean EventListener Scheduled PostConstruct PreDestroy ModelAttribute InitBinder WriteOperation
  DeleteOperation Before After Around AfterReturning AfterThrowing Pointcut`);

/** What the container makes or calls, and what its mappers read and write. */
export function deriveEntryPoints(project: Project): void {
  const { program, findings } = project;
  for (const id of carriersOf(program, [...COMPONENTS, ...CALLED, ...MAPPED])) findings.entry(id);
  const decoding = [
    ...words("bodyToMono bodyToFlux body toEntity toEntityList bodyValue").map((name) => `WebClient.Exchange.${name}`),
    ...words("getForObject getForEntity postForObject postForEntity exchange").map((name) => `RestTemplate.${name}`),
  ];
  markSerialised(project, [
    ...carriersOf(program, MAPPED).flatMap((id) => signatureTypes(project, id)),
    ...program.calls(decoding).flatMap(({ args }) => args),
  ]);
}

/** Links each injected field or parameter to the `@Bean` methods that can fill it, and a test to what its context loads. */
export function deriveBeans(project: Project): void {
  const { program, findings, serviceOf, paths } = project;
  const nameOfType = (type: Value): string | undefined =>
    classOf(type) ?? (type.kind === "outside" ? type.name : undefined);
  // A bean may also come from a library, so a use that finds none is not broken.
  const link = (name: string, provider: KeyPlace, user: KeyPlace): void => {
    const application = serviceOf(pathOfId(provider.from));
    if (application !== serviceOf(pathOfId(user.from)) || provider.from === user.from) return;
    findings.key(beanKey("serve", name, provider, { application }));
    findings.key(beanKey("use", name, user, { application, expectsFailure: true }));
  };
  const beans = program.annotations("Bean").flatMap((call) => {
    const made = call.annotated;
    if (made.kind !== "function" || paths.get(call.site.file.path) === "TEST") return [];
    const type = typeIn(program, made.function.file, made.function.fact.type);
    const id = classOf(type);
    const types = id ? program.lineage(id).classes : [nameOfType(type)];
    const names = [...textsOf(attribute([call], "value", "name")), nameOfId(call.place.from)];
    return { place: call.place, types, names, method: made.function };
  });
  const inject = (type: Value, name: string, user: KeyPlace): void => {
    const wanted = nameOfType(type);
    const fitting = beans.filter(({ types }) => wanted !== undefined && types.includes(wanted));
    const named = fitting.filter(({ names }) => names.includes(name));
    for (const { place, names } of named.length > 0 ? named : fitting)
      link(`${names[0]}: ${lastName(wanted ?? "")}`, place, user);
  };
  const qualified = (marks: Parameters<typeof attribute>[0], name: string): string =>
    textOf(attribute(marks, "value", "name")) ?? name;

  for (const component of beans.length > 0 ? carriersOf(program, COMPONENTS) : []) {
    for (const { id, type, value, at: site } of fieldsOf(program, component)) {
      const [file, marks] = [program.code.file(pathOfId(id)), program.annotationsOn(id)];
      if (value || !file || !site || marks.some(({ name }) => name === "Value")) continue;
      const name = qualified(program.annotationsOn(id, ["Qualifier", "Resource"]), nameOfId(id));
      inject(typeIn(program, file, type), name, { from: id, site });
    }
  }
  for (const { method, place } of beans) {
    for (const [index, { name, type }] of method.fact.parameters.entries()) {
      const marks = annotationsOfParameter(program, method, index, "Qualifier");
      inject(typeIn(program, method.file, type), qualified(marks, name), place);
    }
  }

  const advice = program.annotations(["ExceptionHandler", "InitBinder"]).filter(({ place }) => {
    const owner: SymbolId = program.code.function(place.from)?.fact.class ?? "";
    return program.annotationsOn(owner, "ControllerAdvice").length > 0;
  });
  for (const test of program.annotations(["SpringBootTest", "WebMvcTest"])) {
    for (const { place } of advice) link("web layer", place, test.place);
    if (test.name === "SpringBootTest") for (const { place } of beans) link("application context", place, test.place);
  }
}
