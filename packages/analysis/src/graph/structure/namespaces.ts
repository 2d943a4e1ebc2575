import { profileOf } from "@codereach/languages";
import { folderOf } from "@codereach/model";

/** Whether a file shares its top-level names with the other files of its language in its folder. */
export const sharesFolder = (path: string): boolean => profileOf(path)?.modules?.namespace === "folder";

/** Of the given files, those in the same folder and language as this one. */
export function siblingsOf<File extends { path: string }>(path: string, files: readonly File[]): File[] {
  const [folder, profile] = [folderOf(path), profileOf(path)];
  return files.filter((file) => folderOf(file.path) === folder && profileOf(file.path) === profile);
}
