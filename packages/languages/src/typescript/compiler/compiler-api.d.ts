// Only a declaration file can give a plain object the compiler's namespace of types.
export { ts } from "ts-morph";

export function getLibFiles(): { fileName: string; text: string }[];
