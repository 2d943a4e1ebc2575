import { join } from "node:path";
import { vectorsContract } from "../../../test/contract/vectors.js";
import { scratch } from "../../../test/support/projects.js";
import { openSqliteStore } from "./index.js";

vectorsContract(() => openSqliteStore(join(scratch(), "store.db")));
