import type { Binding, Lines } from "@codereach/model";

const isPackageFile = (path: string): boolean => path.endsWith("__init__.py");

/** Whether an import stands in a `try` that expects it to fail. */
function isOptionalImport(lines: Lines, line: number): boolean {
  if (!/^\s/.test(lines.line(line))) return false;
  const indent = lines.line(line).search(/\S/);
  const closer = new RegExp(`^[ \\t]{0,${indent - 1}}[^\\s#)].*`, "m").exec(lines.range(line, lines.count))?.[0];
  return /^\s*except\b.*\b(ImportError|ModuleNotFoundError)\b/.test(closer ?? "");
}

export const binding: Binding = {
  selfNames: ["self"],
  localKeywords: ["def", "class"],
  namesNeedImports: true,
  wildcardImport: /^[ \t]*from\s+\S+\s+import\s+\*/m,
  importAlias: { keyword: "as", line: /^\s*(import|from)\b/ },
  isOptionalImport,
  importsAreExports: true,
  publishesImports: isPackageFile,
  reExportsAll: (line, { path, resolution }) =>
    isPackageFile(path) && resolution === "resolved" && /\bimport\s*\*/.test(line),
  emptySupertypes: /\b(ABC|Protocol|Generic|object)$/,
};
