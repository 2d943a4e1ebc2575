import { builder } from "./builder.js";
import "./questions/index.js";
import "./operations/index.js";
import "./retrieval/index.js";
import "./review/index.js";
import "./gate/index.js";
import "./access/tokens.js";

export const schema = builder.toSchema();
