import { batchesOf, type TestPlace, type TestRunner, unique } from "@codereach/model";
import { fits, MAX_FILES } from "../../../profile-parts/test-filters.js";

/** Django's runner finds only classes, and gives them none of pytest's fixtures. */
async function isForPytest(place: TestPlace): Promise<boolean> {
  if (place.needs("pytest-django") || place.holding("conftest.py").length > 0) return true;
  if (/^(?:async )?def test|^(?:import|from) pytest\b/m.test(await place.read(place.path))) return true;
  return (await place.mentioning(/\.(?:ini|toml|cfg)$/, /^\[(?:tool[.:])?pytest[\s\S]*DJANGO_SETTINGS/m)) !== undefined;
}

const moduleOf = (path: string): string => path.replace(/(?:\/__init__)?\.py$/, "").replaceAll("/", ".");

export const djangoTest: TestRunner = {
  id: "DJANGO",
  description: "Django's own runner.",
  async configuredIn(place) {
    const folder = place.path.endsWith(".py") ? await place.mentioning("manage.py", /django/i) : undefined;
    return folder === undefined || (await isForPytest(place)) ? undefined : folder;
  },
  home: (_, directory = "") => ({ directory, program: ["python", "manage.py", "test"] }),
  select(files) {
    const labels = files.flatMap(({ path, tests, isWhole }) =>
      isWhole ? moduleOf(path) : tests.map((titles) => [moduleOf(path), ...titles.map(({ name }) => name)].join(".")),
    );
    const modules = files.map(({ path }) => moduleOf(path));
    return fits(labels) ? [unique(labels)] : [...batchesOf(modules, MAX_FILES)];
  },
};
