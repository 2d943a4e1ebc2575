// The build puts every chunk beside the entries. Under test this file runs from source, three folders below dist/.
const DIST = import.meta.url.endsWith(".ts") ? "../../../dist/" : "./";

/** Where the build puts `NAME.entry.ts`, to start it as a thread or a process. */
export const entryUrl = (name: string): URL => new URL(`${DIST}${name}.js`, import.meta.url);
