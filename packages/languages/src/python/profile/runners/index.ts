import type { TestRunner } from "@codereach/model";
import { djangoTest } from "./django-test.js";
import { pytest } from "./pytest.js";

export const runners: readonly TestRunner[] = [djangoTest, pytest];
