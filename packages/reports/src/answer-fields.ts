import {
  type Area,
  type Cycle,
  type Dependent,
  type Impact,
  pathOf,
  type ServiceLink,
  sitesOf,
  summaryOf,
  type Use,
} from "@codereach/analysis";
import { parseKey } from "@codereach/model";

/**
 * The one mapping from the results of `analysis` to the fields of the schema. The API's resolvers expose these fields,
 * and the gate renders them. Paging and reading source are left to each, because the API reads only what is selected.
 */

export const MAX_CYCLE_PATHS = 1000;

export const useFields = (use: Use) => ({
  name: use.site.name,
  package: parseKey(use.outside ?? "")?.package ?? null,
  ...use,
});

export const dependentFields = (dependent: Dependent) => ({
  path: [
    ...pathOf(dependent)
      .slice(1)
      .map(({ symbol }) => symbol),
    dependent.seed,
  ],
  sites: sitesOf(dependent),
  ...dependent,
});

export const impactFields = ({ area, dependents }: Impact) => ({
  folder: area?.path ?? null,
  summary: summaryOf(dependents),
});

export const areaFields = ({ area }: { area: Area }) => ({ repo: area.repo, path: area.path });

export const cycleFields = ({ paths, steps }: Cycle) => ({
  fileCount: paths.length,
  paths: paths.slice(0, MAX_CYCLE_PATHS),
  steps,
});

export const MAX_LINK_ENDPOINTS = 100;

export const serviceLinkFields = (link: ServiceLink) => ({
  ...link,
  endpoints: link.endpoints.slice(0, MAX_LINK_ENDPOINTS),
  endpointCount: link.endpoints.length,
});

export type ServiceLinkFields = ReturnType<typeof serviceLinkFields>;
export type UseFields = ReturnType<typeof useFields>;
export type DependentFields = ReturnType<typeof dependentFields>;
export type ImpactFields = ReturnType<typeof impactFields>;
export type CycleFields = ReturnType<typeof cycleFields>;
