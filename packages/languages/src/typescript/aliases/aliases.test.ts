import { expect, test } from "vitest";
import { type Analysed, analyse, checkCalls } from "../../../../../test/support/analyse.js";

const importsOf = ({ edges }: Analysed, path: string) =>
  edges
    .filter((edge) => edge.path === path && edge.kind === "IMPORTS")
    .map(({ to }) => to.replace(/^app:/, ""))
    .sort();

const CONFIGS: Record<string, Record<string, string>> = {
  "an object": {
    "vite.config.js": `export default { resolve: { alias: { "@": path.resolve(__dirname, "./src") } } };`,
  },
  "a URL": {
    "vite.config.mts": `const alias = { "@": fileURLToPath(new URL("./src", import.meta.url)) } as const;
      export default defineConfig(() => ({ resolve: { alias } }));`,
  },
  "a list with a pattern": {
    "vitest.config.ts": `export default { test: { alias: [{ find: /^@\\//, replacement: \`\${process.cwd()}/src/\` }] } };`,
  },
  "a path from the project's folder": { "vite.config.js": `export default { resolve: { alias: { "@": "/src" } } };` },
  "a helper in another folder": {
    "build/webpack.base.conf.js": `function resolve(dir) { return path.join(__dirname, "..", dir); }
      module.exports = { resolve: { alias: { "@": resolve("src") } } };`,
  },
  "an assignment": {
    "next.config.js": `module.exports = { webpack(c) { c.resolve.alias["@"] = path.join(__dirname, "src"); } };`,
  },
  "a chain": {
    "vue.config.js": `exports.chainWebpack = (c) => c.resolve.alias.set("a", "b").set("@", path.resolve("src"));`,
  },
  "another script": {
    "config/webpack.config.js": `const paths = require("./paths");
      module.exports = { resolve: { alias: [{ name: "@", alias: paths.src }] } };`,
    "config/paths.js": `const { resolve: at } = require("path");
      module.exports = { src: at(__dirname, "..", process.env.SOURCES || "src") };`,
  },
  "an imported helper": {
    "vite.config.js": `import { inRoot } from "./build/paths.js";
      export default { resolve: { alias: Object.fromEntries(["src"].map((it) => ["@", inRoot(it)])) } };`,
    "build/paths.js": `export const inRoot = (folder) => path.join(import.meta.dirname, "..", folder);`,
  },
  "a member of exports": {
    "webpack.config.js": `const { aliases } = require("./names"); exports.resolve = { alias: aliases };`,
    "names.js": `exports.aliases = { "@": __dirname + "/src" };`,
  },
  "a shared part": {
    "vite.config.js": `import shared from "./shared"; export default { ...shared };`,
    "shared.js": `export default { resolve: { alias: { "@": "/src" } } };`,
  },
  Storybook: {
    ".storybook/main.js": `exports.webpackFinal = (c) => Object.assign(c.resolve.alias, { "@": __dirname + "/../src" });`,
  },
  "Babel's root imports": {
    ".babelrc": `{ "plugins": [["root-import", { "rootPathSuffix": "./src", "rootPathPrefix": "@/" }]] }`,
  },
  Babel: { ".babelrc": `// aliases\n{ "plugins": [["module-resolver", { "alias": { "^@/(.+)": "./src/\\\\1" } }]] }` },
  Jest: { "jest.config.js": `module.exports = { rootDir: "src", moduleNameMapper: { "^@/(.*)$": "<rootDir>/$1" } };` },
  "Jest in the manifest": { "package.json": `{ "jest": { "moduleNameMapper": { "^@/(.*)": ["<rootDir>/src/$1"] } } }` },
  SvelteKit: { "svelte.config.js": `export default { kit: { alias: { "@/*": "src/*" } } };` },
  Nuxt: {
    "package.json": `{ "dependencies": { "nuxt": "3" } }`,
    "nuxt.config.ts": `export default defineNuxtConfig({ srcDir: "src/" });`,
  },
  Deno: { "deno.jsonc": `{ "importMap": "./maps/map.json" }`, "maps/map.json": `{ "imports": { "@/": "../src/" } }` },
  "the repository's settings": { ".codereach.yaml": `aliases:\n  "@": src\n` },
};

test.each(Object.entries(CONFIGS))("an alias is read from %s, also when it is added later", async (_, config) => {
  const files = {
    "package.json": "{}",
    "src/text/shout.js": "export function shout() {}",
    "src/main.js": `import { shout } from "@/text/shout";\nimport "@/gone";`,
  };
  const previous = await analyse(files);
  const result = await analyse({ ...files, ...config }, { previous });
  expect(importsOf(result, "src/main.js")).toEqual(["@/gone", "src/text/shout.js"]);
  expect([...result.files.values()].flatMap(({ problem }) => problem ?? [])).toEqual([]);
});

test("an edit to a script that a configuration imports moves its aliases", async () => {
  const files = (folder: string) => ({
    "vite.config.js": `import { alias } from "./alias"; export default { resolve: { alias } };`,
    "alias.js": `export const alias = { "@": "/${folder}" };`,
    "old/a.js": "export {};",
    "new/a.js": "export {};",
    "main.js": `import "@/a";`,
  });
  const previous = await analyse(files("old"));
  expect(importsOf(await analyse(files("new"), { previous }), "main.js")).toEqual(["new/a.js"]);
});

test("each application has its own aliases, and a test's stand-ins replace no real package", async () => {
  const result = await checkCalls(`
    //- package.json
    { "dependencies": { "axios": "1" }, "jest": { "moduleNameMapper": { "^(axios|fs)$": "<rootDir>/stub.js", "css$": "<rootDir>/stub.js" } } }
    //- stub.js
    export {};
    //- shop/webpack.config.js
    module.exports = { resolve: { modules: [path.resolve(__dirname, "lib")], alias: { ui: __dirname + "/ui", ...more() } } };
    //- shop/ui/a.js
    export function a() {} // def: a
    //- shop/lib/b.js
    export function b() {} // def: b
    //- shop/main.js
    import "axios"; import "fs"; import "theme/a.css"; import "left-pad";
    import { a } from "ui/a"; import { b } from "b";
    a(); b(); // calls: a, b
    //- kit/package.json
    { "devDependencies": { "@sveltejs/kit": "2" } }
    //- kit/src/lib/a.ts
    export function a() {} // def: lib
    //- kit/src/routes/+page.ts
    import { a } from "$lib/a"; import "$app/navigation"; import "./$types";
    a(); // calls: lib
  `);
  expect(importsOf(result, "shop/main.js").join()).not.toContain("stub");
  expect(importsOf(result, "kit/src/routes/+page.ts")).toEqual([
    "kit/src/lib/a.ts",
    "npm:@sveltejs/kit:#app/navigation",
  ]);
  expect(result.files.get("shop/webpack.config.js")?.problem?.message).toContain("without running it (line 1)");
});

test("a Deno workspace's members import each other by name", async () => {
  const result = await checkCalls(`
    //- deno.json
    { "workspace": ["./add", "./app"], "imports": { "assert": "jsr:@std/assert@1", "z": "npm:zod@3" } }
    //- add/deno.json
    { "name": "@shop/add", "exports": "./mod.ts" }
    //- add/mod.ts
    export function add() {} // def: add
    //- app/main.ts
    import { add } from "@shop/add"; import "z";
    add(); // calls: add
  `);
  expect(importsOf(result, "app/main.ts")).toEqual(["add/mod.ts", "npm:zod:"]);
});

test("a module with a file for each platform is all of them", () =>
  checkCalls(`
    //- phone/package.json
    { "dependencies": { "react-native": "0.76" } }
    //- phone/buzz.ios.js
    export function buzz() {} // def: ios
    //- phone/buzz.android.js
    export function buzz() {} // def: android
    //- phone/App.js
    import { buzz } from "./buzz";
    buzz(); // calls: ios, android
    //- web/tsconfig.json
    { "compilerOptions": { "moduleSuffixes": [".tv", ""] } }
    //- web/menu/index.tv.ts
    export function open() {} // def: tv
    //- web/app.ts
    import { open } from "./menu";
    open(); // calls: tv
  `));

test("a pattern imports each file that it can load, and those that are added later", async () => {
  const files = {
    "tsconfig.json": `{ "compilerOptions": { "paths": { "@/*": ["./[a]/*"] } } }`,
    "[a]/rules/even.ts": "export default function even() {}",
    "[a]/rules/even.test.ts": "export {};",
    "[a]/rules/deep/odd.js": "export {};",
    "[a]/glob.ts": `const all = import.meta.glob(["./rules/*.{ts,js}", "!**/*.test.ts"], { eager: true });`,
    "[a]/alias.ts": `import.meta.glob("@/rules/deep/*.js"); import.meta.glob("./rules/*", { query: "?raw" });`,
    "[a]/context.js": `require.context("./rules", false, /test\\.ts$/);`,
    "[a]/template.ts": `export const load = (name) => [import(\`./rules/deep/\${name}.js\`), import(\`./\${name}\`)];`,
    "[a]/base.ts": `import.meta.glob("./*.js", { base: "./rules/deep" });`,
    "[a]/options.js": `import.meta.webpackContext("./rules", { recursive: true, regExp: /odd/ });`,
    "[a]/joined.js": `require(path.join(__dirname, "rules/deep", name));`,
    "[a]/sum.js": `require("./rules/e" + name);`,
  };
  const previous = await analyse(files);
  const below = (result: Analysed, name: string) => importsOf(result, `[a]/${name}`).map((it) => it.split("rules/")[1]);
  expect(["glob.ts", "alias.ts", "context.js", "template.ts", "sum.js"].map((it) => below(previous, it))).toEqual([
    ["even.ts"],
    ["deep/odd.js"],
    ["even.test.ts"],
    ["deep/odd.js"],
    ["even.test.ts", "even.ts"],
  ]);
  for (const name of ["base.ts", "options.js", "joined.js"]) expect(below(previous, name)).toEqual(["deep/odd.js"]);
  expect(previous.edges.some(({ from, to }) => from.endsWith("#all") && to.endsWith("#even"))).toBe(true);
  const next = await analyse({ ...files, "[a]/rules/new.js": "export {};" }, { previous });
  expect(below(next, "glob.ts")).toEqual(["even.ts", "new.js"]);
});
