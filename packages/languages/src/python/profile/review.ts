import type { ReviewRules } from "@codereach/model";
import { EITHER_STRING_LITERAL, NUMBER_LITERAL } from "../../profile-parts/literals.js";
import { patchedNames } from "./patches.js";

export const review: ReviewRules = {
  checksUses: () => true,
  // A decorator or an explicit `self` changes what a call must pass.
  mayHideParameters: ({ kind, modifiers }) => kind !== "FUNCTION" || modifiers.includes("decorated"),
  primitives: [
    { name: "string", type: /^str$/, literal: EITHER_STRING_LITERAL },
    { name: "number", type: /^(int|float)$/, literal: NUMBER_LITERAL },
    // `True` is a number too, so it shows no misfit.
    { name: "boolean", type: /^bool$/ },
  ],
  decorators: {
    plain:
      /^(staticmethod|classmethod|abstractmethod|override|overload|final|property|cached_property|setter|cache|lru_cache|(async)?contextmanager|deprecated|dataclass|total_ordering|runtime_checkable|unique|no_type_check)$/,
    wrap: true,
  },
  patchedNames,
  dottedName: (path) => path.replace(/(\/__init__)?\.pyi?$/, "").replaceAll("/", "."),
  unboundMark: /@(static|class)method\b/,
  constructors: { kind: "inherited", creators: ["__new__"] },
  implementations: { match: "takes-all", implicitlyAbstract: true },
  overrideMark: /@(\w+\.)?override\b/,
};
