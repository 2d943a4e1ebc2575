import { posix } from "node:path";
import { baseNameOf, folderOf } from "@codereach/model";
import { XMLParser } from "fast-xml-parser";
import { dig, foldersAbove, listOf, MAX_PACKAGE_TEXT, stringOf, tableOf } from "../linker/manifests.js";
import { solutionFolders } from "./solution-files.js";

/** A `global using` that a project file asks for. */
export interface Using {
  name: string;
  alias?: string;
  isStatic?: boolean;
}

/** What a project file says, with the files that it imports. Conditions are not evaluated: every item counts. */
export interface ProjectFile {
  path: string;
  /** Of its package. */
  name: string;
  version: string | null;
  isPackable: boolean;
  packages: { name: string; range: string | null }[];
  /** Paths from the repository's root: of other projects, and of sources that it takes from other folders. */
  references: string[];
  linked: string[];
  usings: Using[];
}

export const isProjectFile = (path: string): boolean => path.endsWith(".csproj");

const usingsOf = (names: string): Using[] => names.split(/\s+/).map((name) => ({ name }));

export const IMPLICIT_USINGS = usingsOf(
  "System System.Collections.Generic System.IO System.Linq System.Net.Http System.Threading System.Threading.Tasks",
);
const HOSTING = `Microsoft.Extensions.Configuration Microsoft.Extensions.DependencyInjection
  Microsoft.Extensions.Hosting Microsoft.Extensions.Logging`;
const USINGS_OF_SDK: ReadonlyMap<string, Using[]> = new Map([
  ["Microsoft.NET.Sdk.Worker", usingsOf(HOSTING)],
  ["MSTest.Sdk", usingsOf("Microsoft.VisualStudio.TestTools.UnitTesting")],
  [
    "Microsoft.NET.Sdk.Web",
    usingsOf(`${HOSTING} System.Net.Http.Json Microsoft.AspNetCore.Builder Microsoft.AspNetCore.Hosting
      Microsoft.AspNetCore.Http Microsoft.AspNetCore.Routing`),
  ],
]);

const TEST_PACKAGE = /^(Microsoft\.NET\.Test\.Sdk|MSTest|NUnit3TestAdapter|xunit(\.v3|\.runner\.visualstudio)?)$/i;
const MAX_FILES = 50;

const xml = new XMLParser({ parseTagValue: false, ignoreAttributes: false, attributeNamePrefix: "@" });

const textOf = (element: unknown): string | null => stringOf(element) ?? stringOf(dig(element, "#text"));

/** Metadata is written as an attribute or as an element. */
const metadata = (item: unknown, name: string): string | null =>
  stringOf(dig(item, `@${name}`)) ?? textOf(listOf(dig(item, name))[0]);

class Evaluation {
  readonly properties = new Map<string, string>();
  readonly #groups: { path: string; group: unknown }[] = [];
  readonly #seen = new Set<string>();
  readonly #path: string;
  readonly #rootOf: (path: string) => unknown;

  constructor(path: string, rootOf: (path: string) => unknown) {
    this.#path = path;
    this.#rootOf = rootOf;
    this.properties.set("msbuildprojectname", baseNameOf(path).replace(/\.\w+$/, ""));
    this.properties.set("msbuildprojectdirectory", `/${folderOf(path)}`);
  }

  /** A property that is not known stays as it is written. */
  expanded(text: string, file: string): string {
    const value = (name: string): string | undefined =>
      name === "msbuildthisfiledirectory" ? `/${folderOf(file)}/` : this.properties.get(name);
    return text
      .slice(0, MAX_PACKAGE_TEXT)
      .replace(/\$\((\w+)\)/g, (whole, name: string) => value(name.toLowerCase()) ?? whole)
      .slice(0, MAX_PACKAGE_TEXT + 1);
  }

  located(written: string, base = this.#path): string {
    return posix.resolve("/", folderOf(base), written.replaceAll("\\", "/")).slice(1);
  }

  add(path: string): void {
    const root = this.#seen.has(path) || this.#seen.size >= MAX_FILES ? undefined : this.#rootOf(path);
    if (!root) return;
    this.#seen.add(path);
    for (const item of listOf(dig(root, "Import"))) {
      this.add(this.located(this.expanded(metadata(item, "Project") ?? "", path), path));
    }
    for (const group of listOf(dig(root, "PropertyGroup"))) {
      for (const [key, written] of Object.entries(tableOf(group))) {
        for (const element of listOf(written)) {
          const isConditional = dig(group, "@Condition") ?? dig(element, "@Condition");
          const [name, text] = [key.toLowerCase(), textOf(element)];
          if (text && !(isConditional && this.properties.has(name)))
            this.properties.set(name, this.expanded(text, path));
        }
      }
    }
    const choices = listOf(dig(root, "Choose")).flatMap((it) =>
      [dig(it, "When"), dig(it, "Otherwise")].flatMap(listOf),
    );
    for (const group of [root, ...choices].flatMap((it) => listOf(dig(it, "ItemGroup")))) {
      this.#groups.push({ path, group });
    }
  }

  /** The items of a kind, one for each name that their attribute lists. */
  items(kind: string, attribute = "Include"): { name: string; get(key: string): string | null }[] {
    return this.#groups.flatMap(({ path, group }) =>
      listOf(dig(group, kind)).flatMap((item) => {
        const get = (key: string): string | null => stringOf(this.expanded(metadata(item, key) ?? "", path));
        const names = get(attribute)?.split(";") ?? [];
        return names.flatMap((name) => (name.trim() ? { name: name.trim(), get } : []));
      }),
    );
  }

  known(...names: string[]): string | null {
    return names.map((name) => this.properties.get(name.toLowerCase())).find((it) => it && !it.includes("$(")) ?? null;
  }
}

function describe(path: string, evaluation: Evaluation, sdk: string): ProjectFile {
  const isOn = (name: string): boolean => /^(true|enable)$/i.test(evaluation.known(name) ?? "");
  const central = new Map(
    evaluation.items("PackageVersion").map(({ name, get }) => [name.toLowerCase(), get("Version")]),
  );
  const packages = [...evaluation.items("PackageReference"), ...evaluation.items("GlobalPackageReference")].map(
    ({ name, get }) => {
      const range = get("VersionOverride") ?? get("Version") ?? central.get(name.toLowerCase());
      return { name, range: range && !range.includes("$(") ? range : null };
    },
  );
  const removed = new Set(evaluation.items("Using", "Remove").map(({ name }) => name));
  const implicit = isOn("ImplicitUsings") ? [...IMPLICIT_USINGS, ...(USINGS_OF_SDK.get(sdk) ?? [])] : [];
  const written = evaluation.items("Using").map(({ name, get }) => ({
    name,
    alias: get("Alias") ?? undefined,
    isStatic: /^true$/i.test(get("Static") ?? ""),
  }));
  const isTest = isOn("IsTestProject") || packages.some(({ name }) => TEST_PACKAGE.test(name));
  return {
    path,
    name: evaluation.known("PackageId", "AssemblyName", "MSBuildProjectName") ?? "",
    version: evaluation.known("PackageVersion", "Version", "VersionPrefix"),
    isPackable: isOn("IsPackable") || !(isTest || /^false$/i.test(evaluation.known("IsPackable") ?? "")),
    packages: packages.filter(({ name }) => !name.includes("$(")),
    references: evaluation.items("ProjectReference").map(({ name }) => evaluation.located(name)),
    linked: evaluation.items("Compile").map(({ name }) => evaluation.located(name)),
    usings: [...implicit.filter(({ name }) => !removed.has(name)), ...written],
  };
}

/** Returns a function that reads one of these files. It throws if that file is not well-formed. */
export function projectReader(texts: ReadonlyMap<string, string>): (path: string) => ProjectFile {
  const parse = (path: string): unknown => dig(xml.parse((texts.get(path) ?? "").trimStart(), true), "Project");
  const parsed = new Map<string, unknown>();
  const solutions = solutionFolders(texts);
  function imported(path: string): unknown {
    try {
      if (texts.has(path) && !parsed.has(path)) parsed.set(path, parse(path));
    } catch {
      // A broken import is reported as a problem of its own.
      parsed.set(path, undefined);
    }
    return parsed.get(path);
  }
  return (path) => {
    const root = parse(path);
    parsed.set(path, root);
    if (root === undefined) throw new Error(`${baseNameOf(path)} has no <Project>`);
    const evaluation = new Evaluation(path, imported);
    const solution = solutions.get(path);
    if (solution !== undefined) evaluation.properties.set("solutiondir", `/${solution}/`);
    // MSBuild takes only the nearest of each, which by custom imports the next one up.
    const above = (name: string): string[] =>
      foldersAbove(path)
        .map((folder) => posix.join(folder, name))
        .reverse();
    const before = [...above("Directory.Build.props"), ...above("Directory.Packages.props")];
    for (const file of [...before, path, ...above("Directory.Build.targets")]) evaluation.add(file);
    return describe(path, evaluation, stringOf(dig(root, "@Sdk"))?.split("/")[0] ?? "");
  };
}
