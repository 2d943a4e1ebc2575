import type { Files } from "@codereach/model";

export const files: Files = {
  manifests: ["pyproject.toml", "setup.py"],
  searchTypes: { py: [".py", ".pyi"], python: [".py", ".pyi"] },
  test: /(?:^|\/)(?:test_[^/]*|conftest|tests)\.py$|_tests?\.py$/,
  generated: /_pb2(?:_grpc)?\.pyi?$/,
  notDocument: /^(?:requirements|constraints).*\.txt$/,
  installed: {
    folders: ["site-packages", "dist-packages", "__pypackages__", "__pycache__"],
    marker: /^(.+)\/(?:pyvenv\.cfg|conda-meta\/history)$/s,
  },
};
