import { type Caveat, CodereachError } from "@codereach/model";
import { listEndpoints } from "../graph/keys/endpoint-list.js";
import { type Dependency, dependenciesOf } from "../graph/structure/dependencies.js";
import { findArea } from "../graph/targets/paths.js";
import type { Scope } from "../graph/targets/scope.js";
import { OVERVIEW_TOPICS, type OverviewTopic } from "./overview-sections.js";
import * as topics from "./overview-topics.js";
import { ownFiles } from "./own-files.js";

export type { OverviewItem } from "./overview-topics.js";

export interface OverviewSection {
  topic: OverviewTopic;
  title: string;
  /** The most telling first. */
  items: topics.OverviewItem[];
  totalCount: number;
}

export interface Overview {
  repo: string;
  /** Those without items are left out. */
  sections: OverviewSection[];
  caveats: Caveat[];
}

const MAX_ITEMS = 100;
/** Where a smaller share of the files import another, the language needs no such imports, and uses tell more. */
const LEAST_IMPORTERS = 0.25;

const FINDERS: Record<
  OverviewTopic,
  (survey: topics.Survey) => topics.OverviewItem[] | Promise<topics.OverviewItem[]>
> = {
  ABOUT: topics.about,
  LANGUAGES: topics.languages,
  LIBRARIES: topics.libraries,
  SERVICES: topics.services,
  ENTRY_POINTS: topics.entryPoints,
  ENDPOINTS: topics.endpointFiles,
  MODULES: topics.modules,
  READ_FIRST: topics.mostImported,
  TESTS: topics.testSuites,
};

/** What a newcomer to a repository asks first, from its graph and its manifests, with at most `limit` lines a topic. */
export async function overviewOf(whole: Scope, limit: number): Promise<Overview> {
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_ITEMS) {
    throw new CodereachError("BAD_INPUT", `The limit is ${limit}, and must be from 1 to ${MAX_ITEMS}.`);
  }
  const area = await findArea(whole);
  const scope = { ...whole, results: whole.graph.within([area.repo]) };
  const [{ dependencies, caveats }, { endpoints }] = await Promise.all([
    dependenciesOf(scope, null, { by: "FILE", outside: true }),
    listEndpoints(scope, {}),
  ]);
  const production = new Set(ownFiles(area).map(({ path }) => path));
  const isOwn = ({ from }: Dependency): boolean => production.has(from);
  const imports = dependencies.filter(isOwn);
  const importers = new Set(imports.flatMap(({ from, outside }) => (outside ? [] : from)));
  const uses = importers.size < production.size * LEAST_IMPORTERS;
  const links = uses ? (await dependenciesOf(scope, null, { by: "FILE", uses })).dependencies.filter(isOwn) : imports;
  const survey = {
    scope,
    area,
    imports,
    links,
    uses,
    endpoints: endpoints.filter(([{ path }]) => production.has(path)),
  };
  const sections = Object.entries(OVERVIEW_TOPICS).map(async ([name, title]) => {
    const topic = name as OverviewTopic;
    const items = await FINDERS[topic](survey);
    return { topic, title, items: items.slice(0, limit), totalCount: items.length };
  });
  const found = (await Promise.all(sections)).filter(({ totalCount }) => totalCount > 0);
  const message = "No tests were found that a known runner starts. The README or a build file may name a command.";
  const noTests = found.some(({ topic }) => topic === "TESTS") ? [] : [{ code: "NO_TEST_RUNNER", message }];
  return { repo: area.repo, sections: found, caveats: [...caveats, ...noTests] };
}
