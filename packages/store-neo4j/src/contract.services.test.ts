import { storeContract } from "../../../test/contract/store-contract.js";
import { neo4jOptions } from "../../../test/support/servers.js";
import { openNeo4jStore } from "./index.js";

storeContract(() => openNeo4jStore(neo4jOptions()));
