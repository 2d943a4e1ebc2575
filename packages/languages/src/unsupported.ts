import { wordSet } from "@codereach/model";

const EXTENSIONS = wordSet(`astro bash bat c cc cjsx clj cljs coffee cpp cs cxx dart erl ex exs fs groovy h hpp hs ipynb
  jl jsp kt lua m ml mm nim php pl proto ps1 pxd pyx r rb rs s scala sh sol sql svelte swift vb vue zig zsh`);

/** Whether a file that no language claims is still source code, by its extension. */
export const isUnsupportedSource = (path: string): boolean =>
  EXTENSIONS.has(/\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "");
