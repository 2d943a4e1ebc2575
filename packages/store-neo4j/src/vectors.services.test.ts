import { vectorsContract } from "../../../test/contract/vectors.js";
import { neo4jOptions } from "../../../test/support/servers.js";
import { openNeo4jStore } from "./index.js";

vectorsContract(() => openNeo4jStore(neo4jOptions()));
