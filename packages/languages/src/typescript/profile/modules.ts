import type { Modules } from "@codereach/model";

export const modules: Modules = {
  impliedExtensions: [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"],
  folderFile: /^index\.[cm]?[jt]sx?$/,
  components: {
    files: /\.mdx$/,
    packages: /^@(?:mdx-js|docusaurus)\/|^@(?:next|astrojs)\/mdx$/,
  },
};
