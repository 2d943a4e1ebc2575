const TOOLS =
  "vite|vitest|webpack|rspack|rsbuild|rollup|rolldown|craco|vue|next|nuxt|svelte|astro|quasar|wxt|babel|jest";

/** Such as vite.config.ts, webpack.prod.js, webpack/common.js, jest-e2e.json and .babelrc. */
const TOOL_CONFIG = new RegExp(
  String.raw`(?:^|/)(?:(?:electron\.)?(?:${TOOLS})(?:[.-][\w-]+)*\.conf(?:ig)?(?:\.[\w-]+)*\.(?:[cm]?[jt]s|json)` +
    String.raw`|webpack[./](?:[\w-]+\.)*(?:common|base|dev|prod|development|production|config)\.[cm]?[jt]s` +
    String.raw`|(?:config-overrides|webpack\.mix|gatsby-node|\.storybook/main|cypress\.config)\.[cm]?[jt]s|jest[\w.-]*\.json|\.babelrc(?:\.[cm]?js|\.json)?)$`,
);

export const isToolConfig = (path: string): boolean => TOOL_CONFIG.test(path);

export const isImportMap = (path: string): boolean => /(?:^|\/)deno\.jsonc?$/.test(path);
