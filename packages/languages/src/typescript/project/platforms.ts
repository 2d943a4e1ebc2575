import { unique } from "@codereach/model";
import { stringsOf } from "./json.js";
import { dependenciesOf, manifestOf } from "./layout.js";
import type { Importer } from "./modules.js";
import { sourceAt } from "./source-paths.js";

const PLATFORMS = ["", ".native", ".ios", ".android", ".web"];

/** The endings that a file's name may have before its extension. The compiler takes the first that exists. */
export function suffixesOf({ repo, path, config }: Omit<Importer, "suffixes">): string[] {
  const manifest = manifestOf(repo.layout, path);
  const isNative = manifest && ["react-native", "expo"].some((name) => dependenciesOf(manifest).has(name));
  return unique([...stringsOf(config?.options.moduleSuffixes), ...(isNative ? PLATFORMS : [""])]);
}

/** The files that a path stands for, one for each platform. */
export function variantsAt(importer: Importer, path: string, folderOnly: boolean): string[] {
  const { repo, suffixes } = importer;
  const [, stem = path, extension = ""] = /^(.*)(\.[cm]?[jt]sx?)$/.exec(path) ?? [];
  const variantOf = (suffix: string): string | undefined => {
    if (suffix === "") return sourceAt(repo.layout, path, folderOnly);
    const file = folderOnly ? undefined : sourceAt(repo.layout, stem + suffix + extension);
    return file ?? sourceAt(repo.layout, `${path && `${path}/`}index${suffix}`);
  };
  return unique(suffixes.flatMap((suffix) => variantOf(suffix) ?? []));
}
