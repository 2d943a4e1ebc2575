import { builder } from "./builder.js";
import "./questions/index.js";
import "./operations/index.js";
import "./retrieval/index.js";
import "./review/index.js";
import "./gate/index.js";
import "./access/tokens.js";

// Every command builds the schema, and sorting it would build it twice.
export const schema = builder.toSchema({ sortSchema: false });
