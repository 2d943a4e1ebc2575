import fc from "fast-check";
import type { Files } from "./projects.js";

/**
 * Small projects in every language, made from one description, with edits that change what names resolve to.
 * Module `n` declares the class `Cn` and the function `Maken`. Others look for it in its home folder, so moving it
 * breaks their imports, and a copy of it elsewhere may shadow it.
 */
const MODULES = 5;
const FOLDERS = ["a", "b"] as const;
const homeOf = (n: number) => FOLDERS[n % 2];

const number = fc.nat(MODULES - 1);
const sometimes = fc.nat(5).map((n) => n === 5);
const FIELDS = {
  base: fc.option(number, { freq: 2 }),
  methods: fc.subarray(["Run", "Stop"]),
  /** The module whose class `Maken` gives, and whether by calling that module's function, with no declared type. */
  makes: number,
  inferred: fc.boolean(),
  uses: fc.uniqueArray(number, { minLength: 1, maxLength: 3 }),
  reexports: fc.option(number, { freq: 2 }),
  importStyle: fc.constantFrom("plain", "star", "configured"),
  /** Declares a name that every module calls without importing it. */
  helper: sometimes,
  parameter: fc.boolean(),
  comments: fc.nat(2),
  broken: sometimes,
  crlf: sometimes,
};
const moduleOf = fc.record(FIELDS);
type Module = typeof moduleOf extends fc.Arbitrary<infer T> ? T : never;

interface Place {
  n: number;
  folder: string;
  /** A second way to write the file, which competes with the first: `m1/index.ts` beside `m1.ts`. */
  variant: boolean;
}

export interface Project {
  modules: (Place & Module)[];
  config: number;
}

export const project: fc.Arbitrary<Project> = fc
  .array(moduleOf, { minLength: MODULES, maxLength: MODULES })
  .map((modules) => ({
    modules: modules.map((module, n) => ({ ...module, n, folder: homeOf(n), variant: false, broken: false })),
    config: 0,
  }));

const place = { folder: fc.constantFrom(...FOLDERS), variant: fc.boolean() };
const oneField = fc.oneof(...Object.entries(FIELDS).map(([name, value]) => fc.record({ [name]: value })));

export const edit = fc.oneof(
  { weight: 6, arbitrary: fc.record({ kind: fc.constant("change"), at: fc.nat(9), to: oneField }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("move"), at: fc.nat(9), to: fc.record(place) }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("delete"), at: fc.nat(9) }) },
  {
    weight: 2,
    arbitrary: fc.record({ kind: fc.constant("add"), module: fc.record({ ...FIELDS, ...place, n: number }) }),
  },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("configure"), config: fc.nat(3) }) },
);
export type Edit = typeof edit extends fc.Arbitrary<infer T> ? T : never;

export function edited({ modules, config }: Project, change: Edit): Project {
  if (change.kind === "configure") return { modules, config: change.config };
  if (change.kind === "add") return { modules: [...modules, change.module], config };
  const at = change.at % modules.length;
  if (change.kind === "delete") return { modules: modules.filter((_, index) => index !== at), config };
  return { modules: modules.map((module, index) => (index === at ? { ...module, ...change.to } : module)), config };
}

const needed = ({ n, base, makes, uses }: Place & Module) =>
  [...new Set([base ?? n, makes, ...uses])].filter((other) => other !== n);

interface Dialect {
  comment: string;
  path(place: Place): string;
  lines(module: Place & Module): (string | false)[];
  /** The manifests and other fixed files, in four configurations. */
  fixed(config: number): Files;
}

const typescript: Dialect = {
  comment: "//",
  path: ({ n, folder, variant }) => (variant ? `${folder}/m${n}/index.ts` : `${folder}/m${n}.ts`),
  lines(module) {
    const { n, base, makes, importStyle, variant } = module;
    const up = variant ? "../.." : "..";
    const from = (other: number) =>
      ({ plain: `${up}/${homeOf(other)}/m${other}`, star: "shop", configured: `@lib/m${other}` })[importStyle];
    return [
      ...needed(module).map((other) => `import { C${other}, Make${other} } from "${from(other)}";`),
      module.reexports !== null && `export * from "${up}/${homeOf(module.reexports)}/m${module.reexports}";`,
      `export class C${n}${base === null || base === n ? "" : ` extends C${base}`} {`,
      ...module.methods.map((name) => `  ${name}(${module.parameter ? "x?: number" : ""}) { return this; }`),
      "}",
      module.inferred && makes !== n
        ? `export function Make${n}() { return Make${makes}(); }`
        : `export function Make${n}(): C${makes} { return new C${makes}(); }`,
      module.helper && "declare global { function Helper(): void; }",
      `export function Use${n}() {`,
      ...module.uses.map((other) => `  Make${other}().Run().Stop(); new C${other}().Stop();`),
      "  Helper();",
      "}",
    ];
  },
  fixed: (config) => ({
    "package.json": JSON.stringify({
      name: config === 3 ? "other" : "shop",
      exports: `./${FOLDERS[config % 2]}/index.ts`,
    }),
    "tsconfig.json": '{ "extends": "./shared.json" }',
    "shared.json": JSON.stringify({
      compilerOptions: {
        lib: ["es5"],
        types: [],
        paths: { "@lib/*": [["./a/*", "./b/*"], ["./b/*", "./a/*"], ["./a/*"], []][config] },
      },
    }),
    "a/index.ts": 'export * from "./m0";\nexport * from "./m2";\nexport * from "../b/m1";\n',
    "b/index.ts": 'export * from "./m1";\nexport * from "./m3";\n',
  }),
};

const python: Dialect = {
  comment: "#",
  path: ({ n, folder, variant }) => (variant ? `src/${folder}/m${n}/__init__.py` : `src/${folder}/m${n}.py`),
  lines(module) {
    const { n, base, makes, importStyle } = module;
    const imported = (other: number) =>
      ({
        plain: `from ${homeOf(other)}.m${other} import C${other}, Make${other}`,
        star: `from ${homeOf(other)}.m${other} import *`,
        configured: `from ${homeOf(other)} import C${other}, Make${other}`,
      })[importStyle];
    return [
      ...needed(module).map(imported),
      module.reexports !== null && `from ${homeOf(module.reexports)}.m${module.reexports} import *`,
      `class C${n}${base === null || base === n ? "" : `(C${base})`}:`,
      `    def __init__(self):\n        self.part = Make${makes}()`,
      ...module.methods.map((name) => `    def ${name}(self${module.parameter ? ", x=0" : ""}):\n        return self`),
      module.inferred && makes !== n
        ? `def Make${n}():\n    return Make${makes}()`
        : `def Make${n}() -> C${makes}:\n    return C${makes}()`,
      module.helper && "def Helper():\n    pass",
      `def Use${n}():`,
      ...module.uses.map((other) => `    Make${other}().Run().Stop(); C${other}().part.Stop()`),
      "    Helper()",
    ];
  },
  fixed: (config) => ({
    "pyproject.toml": `[project]\nname = "shop"\ndependencies = [${config === 1 ? '"b"' : ""}]\n[tool.setuptools.packages.find]\nwhere = ["${config === 3 ? "src/a" : "src"}"]\n`,
    "src/a/__init__.py": "from .m0 import *\nfrom .m2 import *\n",
    ...(config === 2 ? {} : { "src/b/__init__.py": "from .m1 import *\nfrom .m3 import C3, Make3\n" }),
  }),
};

const go: Dialect = {
  comment: "//",
  path: ({ n, folder, variant }) => `${folder}/m${n}${variant ? "_test" : ""}.go`,
  lines(module) {
    const { n, folder, base, makes, importStyle } = module;
    const far = folder === "a" ? "b" : "a";
    const prefix = { plain: `${far}.`, star: "", configured: "far." }[importStyle];
    const name = (word: string, other: number) =>
      `${homeOf(other) === folder || other === n ? "" : prefix}${word}${other}`;
    return [
      `package ${folder}`,
      `import ${{ plain: "", star: ". ", configured: "far " }[importStyle]}"example.com/shop/${far}"`,
      `type C${n} struct { ${base === null || base === n ? "" : name("C", base)} }`,
      ...module.methods.map((method) => `func (c C${n}) ${method}(${module.parameter ? "x int" : ""}) {}`),
      module.reexports !== null && `func (c C${module.reexports}) Stop() {}`,
      `type I${n} interface { Run(); ${module.inferred ? "Stop()" : ""} }`,
      `func Make${n}() ${name("C", makes)} { return ${name("C", makes)}{} }`,
      `var V${n} = ${name("Make", makes)}()`,
      module.helper && "func Helper() {}",
      `func Use${n}() {`,
      ...module.uses.map((other) => `\t${name("Make", other)}().Run(); ${name("V", other)}.Stop()`),
      "\tHelper()",
      "}",
    ];
  },
  fixed: (config) => ({
    "go.mod": `module example.com/${config === 1 ? "other" : "shop"}\n\ngo 1.21\n`,
    ...(config > 1 && { "b/go.mod": `module example.com/${config === 2 ? "shop/b" : "apart"}\n` }),
  }),
};

const java: Dialect = {
  comment: "//",
  path: ({ n, folder, variant }) => `${variant ? "extra" : "core"}/src/main/java/${folder}/C${n}.java`,
  lines(module) {
    const { n, base, makes, importStyle } = module;
    const imported = (other: number) =>
      ({
        plain: `import ${homeOf(other)}.C${other};`,
        star: `import ${homeOf(other)}.*;`,
        configured: `import ${homeOf(other)}.C${other}; import static ${homeOf(other)}.C${other}.*;`,
      })[importStyle];
    return [
      `package ${module.folder};`,
      ...needed(module).map(imported),
      `public class C${n}${base === null || base === n ? "" : ` extends C${base}`} {`,
      ...module.methods.map((name) => `  public C${n} ${name}(${module.parameter ? "int... x" : ""}) { return this; }`),
      module.reexports !== null && `  public static class C${(n + module.reexports + 1) % (MODULES + 1)} {}`,
      `  public static C${makes} Make${n}() { return new C${makes}(); }`,
      module.helper && `  public static void Helper(${module.inferred ? "long" : "int"} x) {}`,
      `  void Use${n}() {`,
      ...module.uses.map((other) => `    var v${other} = C${other}.Make${other}(); v${other}.Run().Stop();`),
      "    Helper(1);",
      "  }",
      "}",
    ];
  },
  fixed(config) {
    const id = (name: string) => `<groupId>shop</groupId><artifactId>${name}</artifactId><version>1</version>`;
    const pom = (name: string, needs: string | false) =>
      `<project>${id(name)}${needs ? `<dependencies><dependency>${id(needs)}</dependency></dependencies>` : ""}</project>`;
    return {
      "core/pom.xml": pom("core", config === 1 && "extra"),
      ...(config < 3 && { "extra/pom.xml": pom("extra", config === 0 && "core") }),
    };
  },
};

const csharp: Dialect = {
  comment: "//",
  path: ({ n, folder, variant }) => `${variant ? "Extra" : "Core"}/${folder}/C${n}.cs`,
  lines(module) {
    const { n, base, makes, importStyle } = module;
    const imported = (other: number) =>
      ({
        plain: `using C${other} = ${homeOf(other)}.C${other};`,
        star: `using ${homeOf(other)};`,
        configured: `global using ${homeOf(other)}; using static ${homeOf(other)}.C${other};`,
      })[importStyle];
    return [
      ...needed(module).map(imported),
      `namespace ${module.folder};`,
      `public partial class C${n}${base === null || base === n ? "" : ` : C${base}`} {`,
      ...module.methods.map((name) => `  public C${n} ${name}(${module.parameter ? "int x = 0" : ""}) => this;`),
      `  public static C${makes} Make${n}() => new();`,
      module.helper && `  public static void Helper(${module.inferred ? "long" : "int"} x) {}`,
      `  void Use${n}() {`,
      ...module.uses.map((other) => `    var v${other} = C${other}.Make${other}(); v${other}.Run().Stop();`),
      "    Helper(1);",
      "  }",
      "}",
      module.reexports !== null && `public partial class C${module.reexports} { public C${makes} Run() => null; }`,
      module.inferred && `public static class E${n} { public static void Stop(this C${makes} it) {} }`,
    ];
  },
  fixed(config) {
    const project = (needs: string | false) =>
      `<Project><ItemGroup>${needs ? `<ProjectReference Include="../${needs}/${needs}.csproj" />` : ""}</ItemGroup></Project>`;
    return {
      "Core/Core.csproj": project(config === 1 && "Extra"),
      ...(config < 3 && { "Extra/Extra.csproj": project(config === 0 && "Core") }),
    };
  },
};

export const DIALECTS = { typescript, python, go, java, csharp };

export function render({ modules, config }: Project, dialect: Dialect): Files {
  const files = dialect.fixed(config);
  for (const module of modules) {
    const lines = dialect.lines(module).filter((line) => line !== false);
    lines.splice(1, 0, ...Array.from({ length: module.comments }, () => `${dialect.comment} A comment.`));
    if (module.broken) lines.splice(-2, 0, "( {");
    files[dialect.path(module)] = `${lines.join("\n")}\n`.replaceAll("\n", module.crlf ? "\r\n" : "\n");
  }
  return files;
}
