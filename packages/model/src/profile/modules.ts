/** How a language's files are grouped and named. No pattern has the flag `g` or `y`. */
export interface Modules {
  /**
   * What shares top-level names; by default one file. The files of such a folder are loaded together, and a type's
   * methods may be declared in any of them.
   */
  namespace?: "file" | "folder";
  /** The extensions that an import leaves out when it names one file. */
  impliedExtensions?: readonly string[];
  /** Matches the name of the file whose summary describes its folder. */
  folderFile?: RegExp;
  /** Files that use the language but are not analysed. They count in a repository that needs one of `packages`. */
  components?: { files: RegExp; packages: RegExp };
}
