import { expect, test } from "vitest";
import { analyse, memoryTree } from "../../../../test/support/analyse.js";
import { showFacts } from "../../../../test/support/facts.js";
import { FAMILIES } from "../registry.js";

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

test("a file that was cached before a framework came into use still gets its facts", async () => {
  const cache = new Map();
  const run = async (withFacts: boolean) => {
    const analyser = await FAMILIES.find(({ id }) => id === "python").createAnalyser();
    const facts = {
      get: async () => cache,
      put: async (fresh) => fresh.forEach((text, hash) => void cache.set(hash, text)),
    };
    const input = { tree: memoryTree({ "a.py": "print(1)" }), previous: null, dependencies: [], onProgress() {} };
    for await (const file of analyser.analyse({ ...input, facts, withFacts })) return file.facts?.calls.length;
  };
  expect([await run(false), await run(true), await run(false)]).toEqual([undefined, 1, undefined]);
});
