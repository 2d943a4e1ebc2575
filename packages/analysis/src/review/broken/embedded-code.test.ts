import { fileId } from "@codereach/model";
import { expect, test } from "vitest";
import { indexProject } from "../../../../../test/support/indexed.js";
import { writeFiles } from "../../../../../test/support/projects.js";
import { brokenLines, planOf, reviewEdits, reviewOf } from "../../../../../test/support/review.js";

const cell = (source: string | string[], outputs: unknown[] = [], cell_type = "code") => ({
  cell_type,
  outputs,
  source,
});

test("a removed function breaks scripts and notebooks at their real lines, and outputs are not kept", async () => {
  const cells = [
    cell(["smooth(0)"], [], "markdown"),
    cell(["%matplotlib inline\n", "!pip install x\n", "from curves import smooth"], [{ text: ["printed {\n", "]"] }]),
    cell(["%%bash\n", "smooth(1) |"]),
    cell(["def plot():\n", '    return "é\\n", smooth(2)\n', "smooth?\n", "%time smooth(3)"]),
  ];
  const notebook = JSON.stringify({ cells, nbformat: 4 }, null, 1);
  const indexed = await indexProject({
    "curves.py": "def smooth(x): pass\ndef other(): pass\n",
    "sum.js": "exports.sum = () => 1;\nexports.other = () => 2;\n",
    "study.ipynb": notebook,
    "dense.ipynb": JSON.stringify({ cells: [cell("import curves\ncurves.smooth(1)")] }),
    "r.ipynb": JSON.stringify({ cells, metadata: { kernelspec: { language: "R" } } }),
    "bin/curves": "#!/usr/bin/env -S uv run --script\r\nimport curves\r\ncurves.smooth(1)\r\n",
    "bin/www": "#!/usr/bin/node\nconst { sum } = require('../sum');\n",
    "bin/notes": "import curves\ncurves.smooth(1)\n",
  });
  const graph = await indexed.at();
  const study = { repo: indexed.repo, path: "study.ipynb" };
  const shown = (await graph.texts([study])).get(fileId(study.repo, study.path))!;
  expect(shown.count).toBe(notebook.split("\n").length);
  expect(JSON.parse(shown.text).cells[1]).toEqual({ ...cells[1], outputs: [{}] });
  const sites = (await graph.edgesIn([study], { kinds: ["CALLS"] })).flatMap(({ sites }) => sites);
  expect(sites.map(({ line, column }) => shown.line(line).substr(column - 1, 9)).sort()).toEqual([
    "smooth(2)",
    "smooth(3)",
  ]);

  writeFiles(indexed.folder, { "curves.py": "def other(): pass\n", "sum.js": "exports.other = () => 2;\n" });
  const lineOf = (text: string) => `study.ipynb:${notebook.split("\n").findIndex((line) => line.includes(text)) + 1}`;
  expect(brokenLines(await reviewEdits(indexed))).toEqual(
    ["bin/curves:3", "bin/www:2", "dense.ipynb:1", ...["import smooth", "smooth(2)", "smooth(3)"].map(lineOf)].sort(),
  );

  writeFiles(indexed.folder, { "curves.py": "def smooth(x, y): pass\ndef other(): pass\n" });
  expect(brokenLines(await reviewEdits(indexed))).toContain("bin/curves:3");

  writeFiles(indexed.folder, { "bin/www": "#!/usr/bin/python3\ndef serve(): pass\n", "bin/curves": "text\n" });
  const scripts = ["bin/curves", "bin/www"].map((path) => ({ repo: indexed.repo, path }));
  const symbols = await (await indexed.at()).reader.symbolsIn(scripts);
  expect(symbols.map(({ name }) => name).sort()).toEqual(["curves", "serve", "www"]);
});

test("a removed component or function breaks the markup that uses it, and a removed prop of Vue's does not", async () => {
  const { review } = await reviewOf(`
    //- env.d.ts
    declare module "*.vue" { const component: unknown; export default component; }
    //- Gone.vue
    -| <template><i /></template>
    //- Tag.vue
    <script setup lang="ts">
    -| defineProps<{ label: string; tone: string }>();
    +| defineProps<{ label: string }>();
    </script>
    //- App.vue
    <script setup lang="ts">
    import Gone from "./Gone.vue";
    import Tag from "./Tag.vue";
    -| function save() {}
    </script>
    <template>
      <Tag label="a" tone="b" />
      <Gone />
      <p @click="save" />
    </template>`);
  expect(brokenLines(review)).toEqual(["App.vue:2", "App.vue:7", "App.vue:8"]);
});

test("a rename follows a prop into hyphenated markup, and a lost alias of a bundler may break its imports", async () => {
  const result = await reviewOf(`
    //- vite.config.js
    -| export default { resolve: { alias: { "@": "/src" } } };
    +| export default { plugins: [aliases()] };
    //- src/Tag.vue
    <script setup lang="ts">defineProps<{ itemName: string }>();</script>
    //- src/main.ts
    import "@/Tag.vue";
    //- src/App.vue
    <script setup>import Tag from "./Tag.vue";</script>
    <template><Tag item-name="a" /><Tag :itemName="b" /></template>`);
  expect(result.review.broken.map(({ site, certainty }) => `${site.path} ${certainty}`)).toEqual([
    "src/main.ts POSSIBLE",
  ]);
  const { patches } = await planOf(result, "itemName", { action: "RENAME", to: "fullTitle" });
  expect(patches[0].patch).toContain(`+<template><Tag full-title="a" /><Tag :fullTitle="b" />`);
});
