import type { Modules } from "@codereach/model";

export const modules: Modules = {
  impliedExtensions: [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"],
  folderFile: /^index\.[cm]?[jt]sx?$/,
  components: {
    files: /\.(?:vue|svelte|astro|mdx)$/,
    packages: /^(?:vue|nuxt|svelte|astro|vitepress)$|^@(?:sveltejs|mdx-js|docusaurus)\/|^@next\/mdx$/,
  },
};
