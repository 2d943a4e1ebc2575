import type { Route } from "../intents.js";
import type { Serve } from "../route-context.js";
import { cycles, impact, importers, imports, modules, tree, unused } from "./areas.js";
import { plan } from "./edits.js";
import { callees, callers, callPath, outline, references, subtypes, supertypes } from "./graph.js";
import { hotspots, overview, owners } from "./orientation.js";
import { orPackage, packages, repositories } from "./packages.js";
import { endpoints, services, uncalledEndpoints, unmatchedRequests } from "./services.js";
import { bundle, definition, file, frames } from "./source.js";
import { changes, history, session, status } from "./state.js";
import { testCommand } from "./test-commands.js";
import { tests } from "./tests.js";
import { files, text } from "./text.js";

export const ROUTES: Record<Route, Serve> = {
  definition,
  file,
  grep: text,
  bundle,
  frames,
  impact: orPackage(impact),
  callers,
  callees,
  references: orPackage(references),
  callPath,
  importers: orPackage(importers),
  imports,
  tests,
  testCommand,
  unused,
  tree,
  outline,
  subtypes,
  supertypes,
  cycles,
  modules,
  endpoints,
  services,
  packages,
  repositories,
  unmatchedRequests,
  uncalledEndpoints,
  overview,
  hotspots,
  owners,
  glob: files,
  changes,
  session,
  again: session,
  status,
  history,
  plan,
};
