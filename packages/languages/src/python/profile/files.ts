import type { Files } from "@codereach/model";
import { isNotebook, withoutOutputs } from "./notebook.js";

export const files: Files = {
  manifests: ["pyproject.toml", "setup.py"],
  searchTypes: { py: [".py", ".pyi"], python: [".py", ".pyi"] },
  test: /(?:^|\/)(?:test_[^/]*|conftest|tests)\.py$|_tests?\.py$/,
  built: { path: /(?:^|\/)build\/(?:lib|(?:lib|bdist)\.[^/]+)\// },
  stub: /\.pyi$/,
  generated: /_pb2(?:_grpc)?\.pyi?$/,
  interpreters: /^(?:python|pypy)[\d.]*$|^uv$/,
  withoutOutputs: (path, text) => (isNotebook(path) ? withoutOutputs(text) : text),
  notDocument: /^(?:requirements|constraints).*\.txt$/,
  installed: {
    folders: ["site-packages", "dist-packages", "__pypackages__", "__pycache__", ".ipynb_checkpoints"],
    marker: /^(.+)\/(?:pyvenv\.cfg|conda-meta\/history)$/s,
  },
};
