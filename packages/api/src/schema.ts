import { builder } from "./builder.js";
import "./questions/index.js";
import "./operations/index.js";
import "./retrieval/index.js";
import "./review/index.js";
import "./gate/index.js";

export const schema = builder.toSchema();
