import { append } from "@codereach/model";
import { ts } from "../compiler/compiler.js";
import { isJavaScript } from "../extract/syntax.js";
import type { Source } from "../project/sources.js";
import type { Unit, Workspace } from "../project/workspace.js";

/** CommonJS, members that are declared by assignment, and types in JSDoc are what the native compiler reads less well. */
function isClassicJavaScript({ file, outline }: Source): boolean {
  if (!isJavaScript(file)) return false;
  return (
    file.commonJsModuleIndicator !== undefined ||
    outline.declarations.some(({ main }) => main.receiver || main.node.flags & ts.NodeFlags.JSDoc)
  );
}

/**
 * The files whose types the native compiler is asked for: TypeScript that imports no classic JavaScript, directly or not.
 * That depends only on the file and its imports, so an update and a rebuild ask the same compiler.
 */
export function nativeFilesAmong(sources: ReadonlyMap<Unit, Source>, workspace: Workspace): Set<ts.SourceFile> {
  const units = [...sources.keys()];
  const importers = new Map<Unit, Unit[]>();
  for (const unit of units) for (const imported of workspace.importedBy(unit)) append(importers, imported, unit);
  const classic = new Set([...sources].filter(([, source]) => isClassicJavaScript(source)).map(([unit]) => unit));
  for (const unit of classic) for (const importer of importers.get(unit) ?? []) classic.add(importer);
  return new Set([...sources].flatMap(([unit, { file }]) => (classic.has(unit) || isJavaScript(file) ? [] : file)));
}
