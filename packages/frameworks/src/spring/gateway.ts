import {
  couldAnswer,
  detailOf,
  groupBy,
  HOLE,
  HTTP,
  type KeyRow,
  type RequestDetail,
  requestKey,
  unique,
} from "@codereach/model";
import type { Project } from "../framework.js";
import { moduleOf, type Settings } from "./settings/settings.js";

const RULE_KEY = /^(spring\.cloud\.gateway\.(?:[a-z.]+\.)?routes\[\d+\])\.(.+)$/;
/** The one form of `RewritePath` that is read, since a repository's own pattern is never run. */
const PREFIX_REWRITE = /^\^?([\w/.-]*?)\/?\??\(\?<(\w+)>\/?\??\.[*+]\)\$?,\s*([\w/.-]*?)\/?\$\\?\{\2\}$/;
/** Stands for a hole while a path is handled as text. */
const MARK = "\0";

interface Rule {
  file: string;
  patterns: string[];
  methods: string[];
  target: string;
  filters: [name: string, args: string][];
}

const listed = (args: string): string[] => args.split(",").map((it) => it.trim());

/** Each predicate or filter as a name and its arguments, from `Path=/a/**` or from `name` and `args`. */
function shortcuts(entries: readonly [key: string, value: string][], list: string): [string, string][] {
  const own = entries.filter(([key]) => key.startsWith(list));
  return [...groupBy(own, ([key]) => key.split(".")[0]).values()].map((parts) => {
    const name = parts.find(([key]) => key.endsWith("].name"))?.[1];
    const args = parts.filter(([key]) => key.includes(".args.")).map(([, value]) => value);
    const [short = "", ...rest] = parts[0]?.[1].split("=") ?? [];
    return name ? [name, args.join(",")] : [short.trim(), rest.join("=").trim()];
  });
}

function rulesIn(settings: Settings): Rule[] {
  const lines = settings.all.filter(({ key, isDefault }) => isDefault && RULE_KEY.test(key));
  return [...groupBy(lines, ({ key, path }) => `${path} ${RULE_KEY.exec(key)?.[1]}`).values()].flatMap((rule) => {
    const entries = rule.map(({ key, value }): [string, string] => [RULE_KEY.exec(key)?.[2] ?? "", value]);
    const uri = rule.find(({ key }) => key.endsWith("].uri"));
    const target = uri && settings.get(uri.path, uri.key);
    const predicates = shortcuts(entries, "predicates");
    const given = (name: string): string[] => predicates.flatMap(([it, args]) => (it === name ? listed(args) : []));
    const filters = shortcuts(entries, "filters");
    return target ? { file: uri.path, patterns: given("Path"), methods: given("Method"), target, filters } : [];
  });
}

function fits(pattern: string, path: string): boolean {
  const [wanted, given] = [pattern.split("/"), path.replace(/\/$/, "").split("/")];
  const isOpen = wanted.at(-1) === "**";
  const fixed = isOpen ? wanted.slice(0, -1) : wanted;
  const hasLength = isOpen ? given.length >= fixed.length : given.length === fixed.length;
  return hasLength && fixed.every((part, index) => part === given[index] || /^(?:\*|\{.*\})$/.test(part));
}

/** Undefined when a filter changes the path in a way that is not understood. */
function filtered(path: string | undefined, [name, args]: Rule["filters"][number]): string | undefined {
  if (path === undefined) return undefined;
  if (name === "StripPrefix")
    return `/${path
      .split("/")
      .slice(1 + Number(args || 1))
      .join("/")}`;
  if (name === "PrefixPath") return args + path;
  if (name === "SetPath") return args.replace(/\{[^{}]*\}/g, MARK);
  if (name !== "RewritePath") return path;
  const [, from, , to] = PREFIX_REWRITE.exec(args) ?? [];
  return from !== undefined && path.startsWith(from) ? `${to}${path.slice(from.length) || "/"}` : undefined;
}

/** Gives each service the name that it registers under, and sends the requests that a gateway forwards to their target. */
export function followGateways({ findings, serviceOf }: Project, settings: Settings): void {
  const registered = (path: string): string[] => [settings.get(path, "spring.application.name") ?? []].flat();
  const withSettings = new Set(settings.all.map(({ path }) => moduleOf(path)));
  findings.reviseKeys((row) => {
    const { service, serviceAliases = [] } = detailOf(row);
    const names = row.role === "use" || !withSettings.has(moduleOf(row.path)) ? [] : registered(row.path);
    const aliases = unique([...serviceAliases, ...names]).filter((name) => name !== service);
    return aliases.length > serviceAliases.length
      ? { ...row, detail: { ...detailOf(row), serviceAliases: aliases } }
      : row;
  });

  const rules = rulesIn(settings);
  if (rules.length === 0) return;
  const routes = [...findings.byPath.values()].flatMap(({ keys }) =>
    keys.filter((it) => it.kind === HTTP && it.role === "serve"),
  );
  const forwards = (rule: Rule, row: KeyRow, path: string): boolean => {
    const { method, toService, service, scope } = row.detail as RequestDetail;
    const gateway = serviceOf(rule.file);
    const isAddressed = toService ? [gateway, ...registered(rule.file)].includes(toService) : service === gateway;
    const hasMethod = method === null || rule.methods.length === 0 || rule.methods.includes(method);
    const pattern = hasMethod ? rule.patterns.find((it) => fits(it, path)) : undefined;
    // A client that names no host is taken to call the gateway when only the gateway knows its path.
    if (!pattern || (!isAddressed && (toService || scope || !/^\/\w/.test(pattern)))) return false;
    return !routes.some((it) => (!isAddressed || detailOf(it).service === gateway) && couldAnswer(row, it));
  };
  findings.reviseKeys((row) => {
    const { path: parts, isForeign, method, expectsFailure } = row.detail as RequestDetail;
    if (row.kind !== HTTP || row.role !== "use" || !parts || isForeign) return row;
    const path = parts.map((part) => part ?? MARK).join("");
    const rule = rules.find((it) => forwards(it, row, path));
    const sent = rule?.filters.reduce(filtered, path);
    const origin = rule && /^(?:lb:)?(?:\w+:)?(\/\/[^/]+)/.exec(rule.target)?.[1];
    if (!origin || sent === undefined) return row;
    const url = `${origin}${sent}`.split(MARK).flatMap((part, index) => (index > 0 ? [HOLE, part] : [part]));
    return requestKey({ method, url, expectsFailure }, row);
  });
}
