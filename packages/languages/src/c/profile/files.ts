import type { Files } from "@codereach/model";

const TEST_FILE = /(?:^|\/)(?:test[-_][^/]*|[^/]*(?:[-_.](?:unit)?tests?|[a-z\d]Tests?))\.(?:c|cc|cpp|cxx)$/;

/** Nothing but a test is linked against what a test defines. */
export const isTestPath = (path: string): boolean => TEST_FILE.test(path) || /(?:^|\/)(?:unit)?tests?\//.test(path);

export const files: Files = {
  manifests: ["CMakeLists.txt"],
  otherExtensions: [".cmake"],
  searchTypes: { c: [".c", ".h"], cpp: [".cpp", ".cc", ".cxx", ".hpp", ".hh", ".hxx", ".h", ".inl"] },
  docWords: ["doxygen"],
  test: TEST_FILE,
  generated: /^compile_commands\.json$|\.pb(?:-c)?\.(?:h|cc?)$/,
  notDocument: /^CMakeLists\.txt$/,
  installed: { folders: ["vcpkg_installed"] },
};
