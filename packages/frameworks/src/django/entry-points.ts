import { knownHooksKey, namedKey, nameOfId, pathOfId } from "@codereach/model";
import { members } from "../folding/names.js";
import { itemsOf, symbolOf, textOf } from "../folding/values.js";
import type { Project } from "../framework.js";
import { classesOf } from "../typing/classes.js";
import { useHooks, useUnnamed } from "../typing/uses.js";
import { isMigration, modelsOf } from "./models.js";
import { MODEL_API } from "./typing.js";

const commandKey = namedKey("command", { scope: "repository", joins: "all" });

const COMMAND = /(?:^|\/)management\/commands\/(\w+)\.py$/;
/** What Django and its servers read from a module, by the module's path. */
const GLOBALS: [path: RegExp, names: RegExp][] = [
  [/urls/, /^(?:urlpatterns|app_name|handler\d{3})$/],
  [/(?:^|\/)[aw]sgi\.py$/, /^application$/],
  [/(?:^|\/)templatetags\//, /^register$/],
  [/(?:^|\/)__init__\.py$/, /^default_app_config$/],
  [COMMAND, /^Command$/],
];

/** The members that the framework finds by name, by the base that a class has. */
const HOOKS: [base: RegExp, names: RegExp][] = [
  [/^pypi:django/, /^(?:Meta|Media)$/],
  [/^pypi:django:#forms\./, /^(?:clean\w*|save|to_python|validate|prepare_value|is_valid)$/],
  [
    /^pypi:djangorestframework:#(?:serializers|fields|relations)\./,
    /^(?:validate\w*|get_\w+|create|update|save|to_\w+)$/,
  ],
  [/^pypi:djangorestframework:#(?:permissions|authentication|pagination|filters|throttling)\./, /^[a-z]/],
  [
    /^pypi:django:#contrib\.admin\./,
    /^(?:get_\w+|has_\w+|save_\w+|delete_\w+|formfield_\w+|\w+_view|lookups|queryset)$/,
  ],
  // A mixin without a base of its own may hold these options.
  [
    /^pypi:django:#contrib\.admin\./,
    /^(?:actions|inlines|form|ordering|exclude|\w*fields(?:ets)?|(?:list|filter)_\w+)$/,
  ],
  [/^pypi:django:#core\.management\./, /^(?:handle\w*|add_arguments)$/],
  [/^pypi:django:#apps\./, /^ready$/],
  [/^pypi:django:#db\.models\.(?:base\.)?Model$/, /^(?:save|clean)$/],
  [/^pypi:django:#db\.models\.\w*Manager$/, /^get_queryset$/],
];

/** What Django looks for on a model, besides the methods that every model has. */
const MODEL_HOOK = /^(?:get_(?:absolute_url|\w+_display)|natural_key|date_error_message|prepare_database_save)$/;

/** A model's signal runs its receivers for whoever has the model. */
function deriveReceivers(project: Project): void {
  const { program } = project;
  const signals = ["pre_save", "post_save", "pre_delete", "post_delete", "m2m_changed"];
  const connected = [
    ...program.annotations("dispatch.receiver").map((call) => ({ call, receiver: call.annotated })),
    ...program
      .calls(members(members("db.models.signals", signals), "connect"))
      .map((call) => ({ call, receiver: call.argument(0, "receiver") })),
  ];
  for (const { call, receiver } of connected) {
    const [id, sender] = [symbolOf(receiver), call.keyword("sender")];
    const from = symbolOf(sender) ?? modelsOf(project).named(textOf(sender) ?? "");
    const site = from && program.code.class(from)?.fact.at;
    if (id && from && site) useUnnamed(project, { from, site }, id);
  }
}

/** Marks what Django loads by convention, and ties each hook to its class. */
export function deriveEntryPoints(project: Project): void {
  const { program, findings } = project;
  const classes = classesOf(project);
  for (const { path } of classes.files) {
    const patterns = isMigration(path) ? [/./] : GLOBALS.flatMap(([where, names]) => (where.test(path) ? names : []));
    for (const [name, id] of classes.ownMembers(findings.file(path)))
      if (patterns.some((it) => it.test(name))) findings.entry(id);
    const command = classes.ownMembers(findings.file(path)).get("Command");
    const [name, site] = [COMMAND.exec(path)?.[1], command && program.code.class(command)?.fact.at];
    if (name && command && site) findings.key(commandKey("serve", name, { from: command, site }));
  }
  for (const call of program.calls("core.management.call_command"))
    for (const name of itemsOf(call.argument(0)).flatMap((it) => textOf(it) ?? []))
      findings.key(commandKey("use", name, call.place));
  for (const id of classes.all.filter((it) => !isMigration(pathOfId(it)))) {
    if (classes.extends(id, /^pypi:django:#apps\./)) findings.entry(id);
    for (const [base, names] of HOOKS) if (classes.extends(id, base)) useHooks(project, id, names);
  }
  for (const id of modelsOf(project).all) {
    useHooks(project, id, /^Meta$/);
    const site = program.code.class(id)?.fact.at;
    if (!site || !modelsOf(project).isClosed(id)) continue;
    for (const [name, member] of classes.ownMembers(id))
      if (MODEL_API.test(name) || MODEL_HOOK.test(name)) findings.entry(member);
    findings.key(knownHooksKey("declare", nameOfId(id), { from: id, site }));
  }
  // A converter of paths is a plain class with fixed members.
  for (const call of program.calls("urls.register_converter")) {
    const id = symbolOf(call.argument(0, "converter"));
    if (id) useHooks(project, id, /^(?:regex|to_python|to_url)$/);
  }
  deriveReceivers(project);
}
