import { fileId, type Lines, PLAIN_CONTRACT, type SymbolRow } from "@codereach/model";

/** The symbol that stands for a file and owns its top-level code. */
export function fileSymbol(
  repo: string,
  path: string,
  lines: Pick<Lines, "count">,
  doc = "",
  bodyHash = "",
): SymbolRow {
  return {
    id: fileId(repo, path),
    repo,
    path,
    kind: "FILE",
    name: path.slice(path.lastIndexOf("/") + 1),
    qualifiedName: path,
    parent: null,
    startLine: 1,
    startColumn: 1,
    endLine: Math.max(lines.count, 1),
    endColumn: 1,
    docLine: 1,
    nameLine: 1,
    nameColumn: 1,
    signature: "",
    doc,
    exported: false,
    modifiers: [],
    overloads: [],
    otherNames: [],
    signatureHash: "",
    bodyHash,
    contract: PLAIN_CONTRACT,
  };
}
