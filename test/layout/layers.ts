import { posix } from "node:path";
import { packageOf, type Source } from "./sources.js";

/** The layer rule. A workspace may import those that stand to the right of its name, and whatever they may import. */
const BELOW: Record<string, string[]> = {
  cli: ["gateway", "worker"],
  explorer: ["operations"],
  gateway: ["sync"],
  worker: ["sync"],
  sync: ["runtime"],
  runtime: ["access", "queue", "store-sqlite", "store-neo4j"],
  access: ["settings", "api"],
  settings: ["indexer", "forges"],
  api: ["gate"],
  gate: ["reports"],
  reports: ["analysis", "retrieval", "operations"],
  analysis: ["languages", "frameworks"],
  retrieval: ["languages"],
  queue: ["indexer"],
  indexer: ["languages", "frameworks"],
  languages: ["model"],
  frameworks: ["model"],
  forges: ["model"],
  "store-sqlite": ["model"],
  "store-neo4j": ["model"],
  model: [],
  operations: [],
};

/** One workspace owns each driver, parser and schema builder, and the others go through its port. */
const OWNERS: [library: RegExp, workspace: string][] = [
  [/tree-sitter|ts-morph|^typescript$/, "languages"],
  [/sqlite/, "store-sqlite"],
  [/^neo4j-driver$/, "store-neo4j"],
  [/^(bullmq|ioredis)$/, "queue"],
  [/^@pothos\//, "api"],
];

/** These do no I/O, so of Node's modules they use only those that compute. */
const PURE = ["model", "frameworks"];
const COMPUTING = ["node:crypto", "node:path", "node:util"];

export const LAYERED = Object.keys(BELOW);

const allBelow = (name: string): string[] => (BELOW[name] ?? []).flatMap((next) => [next, ...allBelow(next)]);

/** The imports of a workspace's source file that break the rule, each with the reason. */
export function layerFaults({ path, imports }: Source): string[] {
  const [parent, name] = path.split("/");
  const reasonAgainst = (specifier: string): string | false => {
    const library = packageOf(specifier);
    if (specifier.startsWith(".")) {
      const target = posix.join(path, "..", specifier);
      const isInside = target.startsWith(`${parent}/${name}/`) || target === "package.json";
      return !isInside && "another workspace is imported by its name";
    }
    if (!library) return PURE.includes(name) && !COMPUTING.includes(specifier) && `${name} does no I/O`;
    const [, workspace] = library.split("@codereach/");
    if (workspace) return !allBelow(name).includes(workspace) && `${workspace} does not lie below ${name}`;
    const owner = OWNERS.find(([pattern]) => pattern.test(library))?.[1] ?? name;
    return owner !== name && `it belongs to ${owner}`;
  };
  return imports.flatMap((specifier) => {
    const reason = reasonAgainst(specifier);
    return reason ? `${path} imports ${specifier}, but ${reason}.` : [];
  });
}
