import type { Tests } from "@codereach/model";
import { cargoTest } from "./runners/cargo-test.js";

export const tests: Tests = { runners: [cargoTest], titleSeparator: "::" };
