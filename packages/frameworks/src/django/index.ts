import { members } from "../folding/names.js";
import type { Framework } from "../framework.js";
import { pythonBuiltins } from "../python/builtins.js";
import { argument } from "../readers.js";
import { deriveEntryPoints } from "./entry-points.js";
import { deriveNameUses, reversed } from "./named-urls.js";
import { deriveFieldLists, deriveModels } from "./options.js";
import { deriveQueries, Queries } from "./queries.js";
import { NESTED_ROUTERS, ROUTER, routerUrls } from "./rest-routers.js";
import { deriveUrls } from "./routes.js";
import { deriveSettings } from "./setting-uses.js";
import { settingsNamed } from "./settings.js";
import { CLIENT, deriveTestRequests } from "./test-client.js";
import { djangoTyping } from "./typing.js";

const CASES = ["TestCase", "SimpleTestCase", "TransactionTestCase", "LiveServerTestCase"];
const TEST_CASES = [
  ...members(["test", "test.testcases"], CASES),
  ...CASES.map((name) => `test.API${name}`),
  "contrib.staticfiles.testing.StaticLiveServerTestCase",
];

const allMeaning = (usual: string, names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, usual]));

/** Django together with REST framework, whose routers and views stand in Django's URL configuration. */
export const django: Framework = {
  packages: ["pypi:django", "pypi:djangorestframework"],
  aliases: {
    ...allMeaning("urls.path", ["urls.conf.path"]),
    ...allMeaning("urls.re_path", ["urls.conf.re_path", "conf.urls.url", "conf.urls.re_path"]),
    ...allMeaning("urls.include", ["urls.conf.include", "conf.urls.include"]),
    ...allMeaning("urls.reverse", [
      "shortcuts.reverse",
      "urls.reverse_lazy",
      ...members(["urls.base", "core.urlresolvers", "reverse"], ["reverse", "reverse_lazy"]),
    ]),
    ...allMeaning(ROUTER, [ROUTER, "routers.DefaultRouter"]),
    ...allMeaning(CLIENT, [
      ...members(["test", "test.client"], ["Client", "AsyncClient", "APIClient"]),
      ...members(TEST_CASES, ["client", "async_client", "client_class"]),
    ]),
  },
  returns: {
    "urls.reverse": reversed,
    "urlpatterns.format_suffix_patterns": argument(0, "urlpatterns"),
  },
  memberValues: {
    "conf.settings": (name, folder, scope) => settingsNamed(folder, name, scope.root)[0]?.value,
    ...Object.fromEntries([ROUTER, ...NESTED_ROUTERS].map((type) => [type, routerUrls])),
  },
  typing: [pythonBuiltins, djangoTyping],
  async derive(project) {
    const { paths, writers } = deriveUrls(project);
    deriveTestRequests(project, paths);
    await deriveNameUses(project, writers);
    await deriveSettings(project);
    const queries = new Queries(project);
    deriveModels(project, queries);
    deriveQueries(project, queries);
    deriveFieldLists(project);
    deriveEntryPoints(project);
  },
};
