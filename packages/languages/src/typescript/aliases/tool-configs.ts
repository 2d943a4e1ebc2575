import { posix } from "node:path";
import { type FileProblem, folderOf, listSome, pathBelow, unique } from "@codereach/model";
import { ts } from "../compiler/compiler.js";
import { isAssignment, nameIn, walk } from "../extract/syntax.js";
import { isSourcePath, joinPath } from "../paths.js";
import { type Layout, manifestOf } from "../project/layout.js";
import { readSource } from "../project/sources.js";
import { type AliasRule, compilePattern, type Locate, namedRule, patternRule, sourceRootRule } from "./rules.js";
import { scriptAt } from "./script-bindings.js";
import { itemsIn, memberOf, ROOT, ScriptValues, textIn, type Value } from "./script-values.js";

/** What the configuration of a bundler, a compiler or a test runner says about module names. */
export interface ToolConfig {
  rules: AliasRule[];
  /** The folders that the settings `srcDir` and `files.lib` name, and those that Nuxt imports from. */
  folders: {
    srcDir?: string;
    lib?: string;
    /** The entries of `imports.dirs` and `components`, as they are written. */
    imports?: string[];
    components?: { path: string; prefix: string; namedByPath: boolean }[];
  };
  problem: FileProblem | null;
}

const SETTINGS =
  /^(?:alias|resolveAlias|_moduleAliases|entries|moduleNameMapper|modules|modulePaths|moduleDirectories|root|rootDir|srcDir|lib|dirs|components|rootPathSuffix|rootPathPrefix)$/;
/** These add nothing: an alias that is turned off, those that the tool had already, and those of a tsconfig. */
const NOTHING_NEW = /^(?:false$|\(?[\w.?!]+\.(?:alias|moduleNameMapper)\b|pathsToModuleNameMapper\b)/;

interface Setting {
  name: string;
  value: Value;
  /** The name of the property, the function or the plug-in that it is given to. */
  owner: string;
}

function ownerOf({ parent }: ts.Node): string {
  if (ts.isPropertyAssignment(parent)) return "text" in parent.name ? parent.name.text : "";
  if (ts.isCallExpression(parent)) return nameIn(parent.expression)?.text ?? "";
  return ts.isArrayLiteralExpression(parent) ? (parent.elements[0]?.getText() ?? "") : "";
}

const receiverName = (node: ts.Node): string =>
  ((ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) && nameIn(node.expression)?.text) || "";

/** Settings are found wherever they stand, since a script may build its result in any way. */
function settingsIn(script: ts.SourceFile, values: ScriptValues): Setting[] {
  const settings: Setting[] = [];
  const add = (name: string, owner: string, node: ts.Node): void => {
    if (SETTINGS.test(name)) settings.push({ name, owner, value: values.of(node) });
  };
  const addAlias = (key: string | undefined, node: ts.Node): void =>
    void settings.push({ name: "alias", owner: "", value: { kind: "object", entries: [[key, values.of(node)]] } });
  walk(script, true, (node) => {
    if (ts.isPropertyAssignment(node) && "text" in node.name)
      add(node.name.text, ownerOf(node.parent), node.initializer);
    else if (ts.isShorthandPropertyAssignment(node)) add(node.name.text, ownerOf(node.parent), node.name);
    else if (isAssignment(node) && receiverName(node.left) === "alias") addAlias(nameIn(node.left)?.text, node.right);
    else if (isAssignment(node)) add(nameIn(node.left)?.text ?? "", receiverName(node.left), node.right);
    else if (ts.isCallExpression(node)) {
      const [name, [first, second]] = [nameIn(node.expression)?.text ?? "", node.arguments];
      if (first && second && name === "set" && /\.alias\b/.test(node.expression.getText()))
        addAlias(textIn(values.of(first)), second);
      else if (first && (name === "addWebpackAlias" || (name === "alias" && receiverName(node.expression))))
        add("alias", "", first);
      else if (first && second && name === "assign" && nameIn(first)?.text === "alias") add("alias", "", second);
    }
    return true;
  });
  return settings;
}

function nuxtFolders(settings: readonly Setting[]): Pick<ToolConfig["folders"], "imports" | "components"> {
  const listed = (wanted: (setting: Setting) => boolean): Value[] =>
    settings.filter(wanted).flatMap(({ value }) => itemsIn(value));
  const imports = listed(({ name, owner }) => name === "dirs" && owner === "imports").flatMap((it) => textIn(it) ?? []);
  const components = listed(({ name, owner }) => (name === "dirs" ? owner : name) === "components").flatMap((item) => {
    const path = textIn(item) ?? textIn(memberOf(item, "path"));
    const byPath = memberOf(item, "pathPrefix");
    const namedByPath = !(byPath?.kind === "unknown" && byPath.node.getText() === "false");
    return path ? { path, prefix: textIn(memberOf(item, "prefix")) ?? "", namedByPath } : [];
  });
  return { imports, components };
}

/** Reads a script or a JSON file, and never runs it. `texts` has the scripts that it imports. */
export function readToolConfig(
  layout: Layout,
  path: string,
  text: string,
  texts?: ReadonlyMap<string, string>,
): ToolConfig {
  const folder = folderOf(path);
  const home = manifestOf(layout, path)?.root ?? folder;
  const { file: script } = isSourcePath(path) ? readSource("", path, text) : readSource("", "json.js", `(${text}\n)`);
  const loaded = new Map<string, ScriptValues>();
  const load = (specifier: string): ScriptValues | undefined => {
    const other = scriptAt(layout, path, specifier) ?? "";
    const source = texts?.get(other);
    if (source !== undefined && !loaded.has(other))
      loaded.set(other, new ScriptValues(readSource("", other, source).file, other, home));
    return loaded.get(other);
  };
  const settings = settingsIn(script, new ScriptValues(script, path, home, load));
  const unread: ts.Node[] = [];
  const textsIn = (value: Value): string[] =>
    itemsIn(value).flatMap((item) => {
      if (item.kind === "unknown" && !NOTHING_NEW.test(item.node.getText())) unread.push(item.node);
      return textIn(item) ?? [];
    });
  const setting = (wanted: string, within = ""): string | undefined =>
    textIn(settings.find(({ name, owner }) => name === wanted && (!within || owner === within))?.value);

  const rootDir = posix.resolve(ROOT, folder, setting("rootDir") ?? "");
  // A path that starts with a slash, yet was not built from the script's place, starts from the project's folder.
  const pathOf = (written: string): string | undefined => {
    const full = written.replace("<rootDir>", `${rootDir}/`);
    if (!full.startsWith(ROOT)) return joinPath(folder, full);
    return pathBelow(ROOT, posix.normalize(`${full}/`))?.replace(/\/$/, "");
  };
  let neighbours: Set<string | undefined> | undefined;
  const isBeside = (name: string): boolean => {
    neighbours ??= new Set([...layout.files].map((file) => pathBelow(folder, file)?.split("/")[0]));
    return neighbours.has(name);
  };
  const locate: Locate = (target) => {
    const inside = pathOf(target);
    const installed = /(?:^|\/)node_modules\/(.+)/.exec(target)?.[1];
    if (installed || inside === undefined) return installed ? [{ specifier: installed }] : [];
    return [/^[./<]/.test(target) || isBeside(target.split("/")[0] ?? "") ? { path: inside } : { specifier: target }];
  };

  const ruleOf = (key: string | Value | undefined, value: Value, whole: boolean): AliasRule[] => {
    const targets = textsIn(value);
    if (typeof key === "object" && key.kind === "text") return ruleOf(key.text, value, whole);
    if (typeof key === "string" && !key.startsWith("^")) return [namedRule(key, targets, locate)];
    const source = typeof key === "string" ? key : key?.kind === "pattern" ? key.source : undefined;
    const pattern = source === undefined ? undefined : compilePattern(source);
    if (!pattern && targets.length > 0) unread.push(script);
    return pattern ? [patternRule(pattern, targets, whole, locate)] : [];
  };
  const aliasesIn = (value: Value, keysArePatterns: boolean): AliasRule[] =>
    itemsIn(value).flatMap((item) => {
      if (item.kind !== "object") {
        textsIn(item);
        return [];
      }
      const replacement = memberOf(item, "replacement") ?? (memberOf(item, "name") && memberOf(item, "alias"));
      if (replacement) return ruleOf(memberOf(item, "find") ?? memberOf(item, "name"), replacement, false);
      return item.entries.flatMap(([key, target]) =>
        keysArePatterns && key ? ruleOf({ kind: "pattern", source: key }, target, true) : ruleOf(key, target, false),
      );
    });
  const rules = settings.flatMap(({ name, owner, value }) => {
    if (/alias/i.test(name) || (name === "entries" && /alias/i.test(owner))) return aliasesIn(value, false);
    if (name === "moduleNameMapper") return aliasesIn(value, true);
    if (name === "rootPathSuffix") {
      const index = settings.filter((it) => it.name === name).findIndex((it) => it.value === value);
      const prefix = textIn(settings.filter((it) => it.name === "rootPathPrefix")[index]?.value);
      return [namedRule(prefix ?? "~", textsIn(value), locate)];
    }
    const isRoots =
      /^module[PD]/.test(name) ||
      (name === "modules" && owner === "resolve") ||
      (name === "root" && owner.includes("module-resolver"));
    const roots = isRoots ? textsIn(value).filter((root) => !root.includes("node_modules")) : [];
    return roots.flatMap((root) => pathOf(root) ?? []).map(sourceRootRule);
  });

  const [srcDir, lib] = [setting("srcDir"), setting("lib", "files")].map((it) => it && pathOf(it));
  return { rules, folders: { srcDir, lib, ...nuxtFolders(settings) }, problem: problemOf(script, unread) };
}

function problemOf(script: ts.SourceFile, unread: readonly ts.Node[]): FileProblem | null {
  if (unread.length === 0) return null;
  const lines = unread.flatMap((node) =>
    node === script || node.getSourceFile() !== script
      ? []
      : `line ${script.getLineAndCharacterOfPosition(node.getStart()).line + 1}`,
  );
  const where = lines.length > 0 ? ` (${listSome(unique(lines))})` : "";
  return {
    code: "BAD_MANIFEST",
    message: `Some aliases cannot be read without running it${where}, so imports through them are not followed. Repeat them in .codereach.yaml.`,
  };
}
