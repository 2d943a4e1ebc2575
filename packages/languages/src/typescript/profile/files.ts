import type { Files } from "@codereach/model";

export const files: Files = {
  manifests: ["package.json", "tsconfig.json"],
  searchTypes: { ts: [".ts", ".tsx", ".mts", ".cts"], js: [".js", ".jsx", ".mjs", ".cjs"] },
  test: /(?:[.-](?:test|spec)(?:-d)?|\.(?:cy|e2e|bench)|(?:^|\/)tests?)\.[cm]?[jt]sx?$/,
  example: /\.stories\.[cm]?[jt]sx?$/,
  built: {
    path: /^(?:(?!src\/)[^/]+\/)*dist(?:[-_]\w+)?\/.*\.(?:[cm]?js|d\.[cm]?ts)$/,
    ending: /^\/\/# sourceMappingURL=\S+\s*$(?![\s\S])/m,
  },
  stub: /\.d\.[cm]?ts$/,
  interpreters: /^(?:node|nodejs|deno|bun|tsx|ts-node(?:-\w+)?|zx)$/,
  getsMinified: true,
  testFolder: /^(?:__tests__|__mocks__|__fixtures__|__snapshots__|cypress)$/,
  generated:
    /[.-]min\.(?:js|css)$|\.(?:js|css|ts)\.map$|\.lockb$|^(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$/,
  minified: /[.-]min\.(?:[cm]?js|css)$|\.(?:[cm]?js|css|ts)\.map$/,
  installed: {
    folders: ["node_modules", "bower_components", "jspm_packages", ".pnpm-store", ".yarn"],
    files: [".pnp.cjs", ".pnp.loader.mjs"],
  },
};
