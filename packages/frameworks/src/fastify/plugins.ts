import { posix } from "node:path";
import type { Call, Reader } from "../folding/call.js";
import { isNamed } from "../folding/callers.js";
import type { CodeFunction } from "../folding/code.js";
import { isNothing, itemsOf, makerOf, NOTHING, text, textOf, textsOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { joinPaths, pathTexts } from "../http/paths.js";
import type { RouteTable } from "../http/route-table.js";
import { exported } from "../javascript/objects.js";
import { argument, field, receiver } from "../readers.js";

const AUTOLOAD = ["", "fastifyAutoload"].flatMap((name) => [
  `npm:@fastify/autoload:#${name}`,
  `npm:fastify-autoload:#${name}`,
]);
const SHARING = ["npm:fastify-plugin:#", "npm:fastify-plugin:#fastifyPlugin"];
const NO_PLUGIN = /(?:^|\/)\.|\.d\.ts$|(?:^|\/)_?auto_?hooks\.\w+$/i;
const INDEX = /(?:^|\/)index\.\w+$/;

interface Plugin {
  body: Value;
  prefix: Value;
}

/** A plug-in that fastify-plugin wraps runs on its parent, so its prefix is ignored. */
function pluginsIn(value: Value, prefix: Value): Plugin[] {
  return itemsOf(value).map((body) => {
    const wrapper = isNamed(body, SHARING) ? makerOf(body) : undefined;
    return wrapper ? { body: wrapper.argument(0), prefix: NOTHING } : { body, prefix };
  });
}

/** The folder that `join(__dirname, "routes")` names, whichever way the file finds its own folder. */
function folderOf(dir: Value): string | undefined {
  const maker = makerOf(dir);
  const parts = maker?.args.flatMap(textsOf) ?? [];
  return maker && parts.length > 0 ? posix.join(posix.dirname(maker.site.file.path), ...parts, "/") : undefined;
}

function autoloaded(call: Call): Plugin[] {
  const option = (name: string): Value => call.member(call.argument(1), name);
  const isSetTo = (name: string, wanted: boolean): boolean => {
    const value = option(name);
    return value.kind === "literal" && value.value === wanted;
  };
  const folder = folderOf(option("dir"));
  if (folder === undefined) return [];
  const { code } = call.folder;
  const paths = code.paths.filter((path) => path.startsWith(folder) && !NO_PLUGIN.test(path.slice(folder.length)));
  const indexed = new Set(paths.filter((path) => INDEX.test(path)).map((path) => posix.dirname(path)));
  const base = textOf(call.member(option("options"), "prefix")) ?? "";
  return paths.flatMap((path) => {
    const file = INDEX.test(path) || !indexed.has(posix.dirname(path)) ? code.file(path) : undefined;
    if (!file) return [];
    const below = isSetTo("dirNameRoutePrefix", false) ? "" : path.slice(folder.length - 1, path.lastIndexOf("/"));
    const named = isSetTo("routeParams", true) ? below.replace(/\/_/g, "/:") : below;
    const own = textOf(exported(call, file, "autoPrefix")) ?? named;
    const override = exported(call, file, "prefixOverride");
    return pluginsIn(exported(call, file, "default"), isNothing(override) ? text(joinPaths(base, own)) : override);
  });
}

const givenPrefix = field(argument(1), "prefix");

const pluginsOf = (call: Call): Plugin[] =>
  isNamed(call.argument(0), AUTOLOAD) ? autoloaded(call) : pluginsIn(call.argument(0), givenPrefix(call));

export const pluginBodies: Reader = (call) => ({ kind: "list", items: pluginsOf(call).map(({ body }) => body) });

/** Each registration hands each of its plug-ins an instance of its own. */
export const instanceFor = ({ site }: Call, { file, index }: CodeFunction): Value => ({
  kind: "outside",
  name: "npm:fastify:#Application",
  holder: `${site.id} ${file.path} ${index}`,
});

export function mountPlugins(table: RouteTable, { program }: Project): void {
  for (const found of program.calls("Application.register"))
    for (const call of program.trace(found, [], [receiver, argument(0), givenPrefix]))
      for (const { body, prefix } of pluginsOf(call)) {
        if (body.kind !== "function") continue;
        const child = instanceFor(call, body.function);
        for (const router of itemsOf(call.receiver))
          for (const path of pathTexts(prefix)) table.add({ call, router, child, path });
      }
}
