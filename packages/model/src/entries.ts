// The build puts every chunk beside the entries. Under test this file runs from source, three folders below dist/.
const DIST = import.meta.url.endsWith(".ts") ? "../../../dist/" : "./";

/** A file that the build has put into dist/. */
export const builtFile = (path: string): URL => new URL(`${DIST}${path}`, import.meta.url);

/** Where the build puts `NAME.entry.ts`, to start it as a thread or a process. */
export const entryUrl = (name: string): URL => builtFile(`${name}.js`);
