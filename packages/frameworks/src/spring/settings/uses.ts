import { posix } from "node:path";
import { groupBy, type KeyPlace, nameOfId, pathOfId, type SymbolId, settingKey } from "@codereach/model";
import type { Call } from "../../folding/call.js";
import { members } from "../../folding/names.js";
import { itemsOf, textOf, textsOf } from "../../folding/values.js";
import type { Project } from "../../framework.js";
import { attribute } from "../../jvm/annotations.js";
import { classOf, typeIn } from "../../jvm/classes.js";
import { markBound } from "../../jvm/serialised.js";
import { fieldNamed, fieldsOf } from "../../typing/shapes.js";
import { MAPPINGS } from "../web/controllers.js";
import { moduleOf, PLACEHOLDER, relaxed, type Settings } from "./settings.js";

const WITH_PLACEHOLDERS = [
  "Value",
  "Scheduled",
  "FeignClient",
  "KafkaListener",
  "RabbitListener",
  "JmsListener",
  ...MAPPINGS,
];
const ELSEWHERE = /^spring\.(?:config\.import|cloud\.(?:config|consul|vault|nacos|kubernetes))/;

/** A list is one setting, whatever its items are. */
const nameOf = (key: string): string => relaxed(key).replace(/\[.*/, "");

/** Links the code that reads a setting to the files that set it. */
export function deriveSettingUses(project: Project, settings: Settings): void {
  const { program, findings } = project;
  const byModule = groupBy(settings.all, ({ path }) => moduleOf(path));
  const inMain = (path: string): boolean => byModule.get(moduleOf(path))?.some(({ isDefault }) => isDefault) ?? false;
  const application = (path: string): string | undefined => (inMain(path) ? moduleOf(path) || "." : undefined);
  const use = (key: string, place: KeyPlace, isOptional: boolean): void => {
    const path = pathOfId(place.from);
    const mayBeRemote = byModule.get(moduleOf(path))?.some((it) => ELSEWHERE.test(it.key));
    const expectsFailure = isOptional || mayBeRemote || undefined;
    findings.key(settingKey("use", nameOf(key), place, { application: application(path), expectsFailure }));
  };
  const usePlaceholders = (written: string, place: KeyPlace): void => {
    for (const [, key, fallback] of written.matchAll(PLACEHOLDER)) if (key) use(key, place, fallback !== undefined);
  };

  for (const call of program.annotations(WITH_PLACEHOLDERS))
    for (const written of [...call.args, ...call.keywords.values()].flatMap(textsOf))
      usePlaceholders(written, call.place);
  for (const call of program.calls(members("Environment", ["getProperty", "getRequiredProperty", "containsProperty"])))
    for (const key of textsOf(call.argument(0))) use(key, call.place, call.name !== "getRequiredProperty");
  for (const call of program.annotations("ConditionalOnProperty")) {
    const prefix = textOf(call.keyword("prefix"))?.replace(/\.?$/, ".") ?? "";
    for (const key of textsOf(attribute([call], "value", "name"))) use(prefix + key, call.place, true);
  }

  /** Each part of a key below the prefix names a field of the class that the part before it led to. */
  const bind = (owner: SymbolId, prefix: string, call: Call): void => {
    const file = call.site.file.path;
    for (const { key, path } of settings.all) {
      if (!relaxed(key).startsWith(`${relaxed(prefix)}.`) || (inMain(file) && moduleOf(path) !== moduleOf(file)))
        continue;
      let type: SymbolId | undefined = owner;
      let field: SymbolId | undefined;
      for (const part of key.split(".").slice(prefix.split(".").length)) {
        const next: SymbolId | undefined =
          type && fieldsOf(program, type).find(({ id }) => relaxed(nameOfId(id)) === nameOf(part))?.id;
        if (!type || !next) break;
        field = next;
        type = fieldNamed(program, type, nameOfId(next))?.shape?.class;
      }
      const site = field && program.code.variable(field)?.fact.at;
      if (!field || !site) continue;
      use(key, { from: field, site }, true);
      findings.stored("setting-name", { id: field, at: site });
    }
  };
  for (const call of program.annotations("ConfigurationProperties")) {
    const target = call.annotated;
    const type = target.kind === "function" ? typeIn(program, target.function.file, target.function.fact.type) : target;
    const [owner, prefix] = [classOf(type), textOf(attribute([call], "value", "prefix"))];
    markBound(project, itemsOf(type));
    if (owner && prefix) bind(owner, prefix, call);
  }

  // Spring itself reads most settings, so a test that starts the application depends on the whole of its files.
  for (const { place } of program.annotations("SpringBootTest"))
    for (const { path } of byModule.get(moduleOf(pathOfId(place.from))) ?? [])
      findings.reference(place.from, findings.file(path), {
        ...place.site,
        name: posix.basename(path),
        form: "implicit",
      });

  for (const { key, path, at } of settings.all)
    findings.key(
      settingKey("serve", nameOf(key), { from: findings.file(path), site: at }, { application: application(path) }),
    );
}
