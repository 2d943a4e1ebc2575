import { namedKey } from "./named.js";

/** Code uses a variable of the environment. One file that sets it declares it, and the others serve it. */
export const environmentKey = namedKey("environment", { scope: "repository", joins: "all" });

/** The sign tells the variable from the constant that so often takes its name. */
export const variableSymbolName = (name: string): string => `$${name}`;
