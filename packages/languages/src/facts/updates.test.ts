import { expect, test } from "vitest";
import { analyse } from "../../../../test/support/analyse.js";
import { showFacts } from "../../../../test/support/facts.js";

const PROJECTS = {
  Python: {
    "urls.py": 'def path():\n    return "/old"\n',
    "main.py": "import urls\nurls.path()\n",
  },
  TypeScript: {
    "urls.ts": 'export function path(): string { return "/old"; }',
    "main.ts": 'import * as urls from "./urls";\nurls.path();',
  },
  Java: {
    "Urls.java": 'class Urls { static String path() { return "/old"; } }',
    "Main.java": "class Main { void run() { Urls.path(); } }",
  },
  Go: {
    "urls.go": 'package a\nfunc path() string { return "/old" }\n',
    "main.go": "package a\nfunc run() { path() }\n",
  },
};

test.each(Object.entries(PROJECTS))("in %s, facts follow an edit as far as it reaches", async (_, files) => {
  const [urls, main] = Object.keys(files);
  const previous = await analyse(files, { withFacts: true });
  const edit = (from, to) =>
    analyse({ ...files, [urls]: files[urls].replace(from, to) }, { previous, withFacts: true });

  const reworded = await edit("/old", "/new");
  expect(reworded.yielded).toEqual([urls]);
  expect(showFacts(reworded.files.get(urls).facts).join()).toContain('=> "/new"');

  const renamed = await edit("path", "route");
  expect(previous.files.get(main).facts.calls[0].callee.kind).toBe("symbol");
  expect(renamed.files.get(main).facts.calls[0].callee.kind).not.toBe("symbol");

  expect((await analyse(files)).files.get(main).facts).toBeUndefined();
});
