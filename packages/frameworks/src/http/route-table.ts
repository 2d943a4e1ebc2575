import { append, type Route, urlNameKey } from "@codereach/model";
import type { Findings } from "../findings.js";
import type { Call } from "../folding/call.js";
import type { CallSite } from "../folding/code.js";
import { compareSites } from "../folding/program.js";
import { identityOf, makerOf, type Value } from "../folding/values.js";
import { joinPaths, type PathSyntax, parsePath } from "./paths.js";

/** How one framework writes and matches paths. */
export interface PathRules extends Pick<Route, "precedence" | "lenientSlash" | "ignoresCase"> {
  syntax: PathSyntax;
  /** Default `joinPaths`. */
  join?(prefix: string, path: string): string;
  /** What stands between the names of a route's routers and its own name. Default ".". */
  nameSeparator?: string;
}

interface Entry {
  /** The call that adds it. */
  call: Call;
  router: Value;
  path: string;
  name?: string;
}

export interface RouteEntry extends Entry {
  method: string;
  handler: Value;
}

export interface MountEntry extends Entry {
  child: Value;
  /** The mount's path and name take the place of those that the child was made with. */
  replaces?: { path: boolean; name: boolean };
}

/** What a router was made with. */
export interface RouterDetails {
  isApplication: boolean;
  /** A test makes it. */
  isInTest?: boolean;
  prefix?: string;
  name?: string;
}

const MAX_MOUNT_DEPTH = 16;
/** Routers that are mounted twice at each level multiply, so composing stops after this many steps. */
const MAX_STEPS = 200_000;

/** A function that makes a router makes another on each call, so two views of one must agree on who called. */
function isSameObject(a: Value, b: Value): boolean {
  const [one, other] = [makerOf(a), makerOf(b)];
  if (!one || !other) return true;
  return one.site.file.around(one.site.fact.within).every((maker) => {
    const [left, right] = [one, other].map(({ scope }) => scope.bound.get(maker)?.site);
    return !left || !right || left === right;
  });
}

/** A registration inside a function that was given the router happens where that function is called. */
function sitesOf({ outer, scope }: Call): CallSite[] {
  const sites = [outer];
  for (let site: CallSite | undefined = outer; site && sites.length < MAX_MOUNT_DEPTH; ) {
    const callers: (CallSite | undefined)[] = site.file.around(site.fact.within).map((it) => scope.bound.get(it)?.site);
    site = callers.find((caller) => caller !== undefined);
    if (site) sites.unshift(site);
  }
  return sites;
}

function inOrder<T extends Entry>(entries: readonly T[], router: Value): T[] {
  const home = makerOf(router)?.site.fact.owner;
  const keyed = entries.map((entry) => {
    const sites = sitesOf(entry.call);
    const start = sites.findLastIndex((site) => site.fact.owner === home);
    return { entry, sites: sites.slice(Math.max(start, 0)) };
  });
  const compare = (a: CallSite[], b: CallSite[]): number =>
    a.map((site, index) => compareSites(site, b[index] ?? site)).find((order) => order !== 0) ?? 0;
  return keyed.sort((a, b) => compare(a.sites, b.sites)).map(({ entry }) => entry);
}

/** Routers with their routes and mounts, from which whole paths are composed. */
export class RouteTable {
  readonly #entries = new Map<string, (RouteEntry | MountEntry)[]>();
  readonly #mounted = new Set<string>();

  add(entry: RouteEntry | MountEntry): void {
    const child = "child" in entry ? identityOf(entry.child) : undefined;
    // A router that cannot be told from others has its routes to itself.
    const router = identityOf(entry.router) ?? entry.call.site.id;
    if ("child" in entry && (child === undefined || child === router)) return;
    if (child !== undefined) this.#mounted.add(child);
    append(this.#entries, router, entry);
  }

  /** Reports each route once for every way from a router that is mounted nowhere. */
  compose(findings: Findings, rules: PathRules, detailsOf: (router: Value) => RouterDetails): void {
    const { syntax, join = joinPaths, precedence, lenientSlash, ignoresCase, nameSeparator = "." } = rules;
    let steps = 0;
    const isInTest = ([first]: readonly Entry[]): boolean => Boolean(first && detailsOf(first.router).isInTest);
    const roots = [...this.#entries].sort(([, a], [, b]) => Number(isInTest(a)) - Number(isInTest(b)));
    const shipped = new Set<CallSite>();
    for (const [root, entries] of roots) {
      const [first] = entries;
      const isTests = isInTest(entries);
      if (!first || this.#mounted.has(root)) continue;
      const application = detailsOf(first.router).isApplication ? root : undefined;
      let order = 0;
      const visit = (way: string[], prefix: string, names: string[], mount?: MountEntry): void => {
        const router = mount?.child ?? first.router;
        for (const entry of inOrder(this.#entries.get(way.at(-1) ?? root) ?? [], router)) {
          if (++steps > MAX_STEPS || (mount && !isSameObject(router, entry.router))) continue;
          const own = detailsOf(mount ? router : entry.router);
          const path = join(mount?.replaces?.path ? prefix : join(prefix, own.prefix ?? ""), entry.path);
          const named = [...names, mount?.replaces?.name ? undefined : own.name, entry.name].flatMap((it) => it || []);
          if ("child" in entry) {
            const child = identityOf(entry.child) ?? root;
            if (!way.includes(child) && way.length < MAX_MOUNT_DEPTH) visit([...way, child], path, named, entry);
          } else if (findings.knowsPath(entry.path, entry.call.place)) {
            const place = precedence === "order" ? { order: order++ } : {};
            if (!isTests) shipped.add(entry.call.outer);
            const route = {
              ...(isTests && shipped.has(entry.call.outer) && { onlyInTests: true as const }),
              method: entry.method,
              path: parsePath(path, syntax),
              precedence,
              lenientSlash,
              ignoresCase,
              application,
            };
            const from = findings.route({ ...route, ...place }, entry.call.outer, entry.handler);
            const site = entry.call.place.site;
            if (entry.name)
              findings.key(urlNameKey("serve", named.join(nameSeparator), { from, site }, { application }));
          }
        }
      };
      visit([root], "", []);
    }
  }
}
