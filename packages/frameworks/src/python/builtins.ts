import { lastName } from "../folding/names.js";
import { elementsOf, listOf, type Types, type TypingRules, tupleOf, union } from "../typing/type.js";

const TRANSPARENT = /^(?:Optional|Annotated|ClassVar|Final|Awaitable|Required|NotRequired)$/;
const COLLECTION =
  /^(?:list|set|frozenset|deque|(?:Mutable)?(?:Sequence|Set)|Collection|(?:Async)?(?:Iterable|Iterator|Generator))$/i;
const MAPPING = /^(?:(?:default|Ordered)?dict|(?:Mutable)?Mapping)$/i;

/** The generic types and functions of Python's library that hand a type through. */
export const pythonBuiltins: TypingRules = {
  annotation(name, args) {
    if (!name.startsWith("builtin:")) return undefined;
    const [first = [], second = []] = args;
    const last = lastName(name);
    if (TRANSPARENT.test(last)) return first;
    if (last === "Union") return union(args.flat());
    if (COLLECTION.test(last)) return listOf(first);
    if (MAPPING.test(last)) return [{ kind: "record", entries: [], values: second }];
    if (/^tuple$/i.test(last)) return tupleOf(...args);
    if (/^type$/i.test(last)) return first.map((type) => (type.kind === "object" ? { ...type, kind: "class" } : type));
    return /^(?:Any|Self|object)$/.test(last) ? [] : undefined;
  },
  result(callee, args) {
    if (callee.kind !== "outside") return undefined;
    const { self, name } = callee;
    const last = lastName(name);
    if (self?.kind === "record") {
      const values = self.values ?? [];
      if (last === "copy") return [self];
      if (last === "items") return listOf(tupleOf([], values));
      return last === "values" ? listOf(values) : /^(?:get|pop|setdefault)$/.test(last) ? values : [];
    }
    if (!name.startsWith("builtin:")) return undefined;
    const items = (index: number): Types => elementsOf(args[index]?.() ?? []);
    if (self?.kind === "outside" && self.holds) return last === "pop" ? self.holds : last === "copy" ? [self] : [];
    if (/#(?:sorted|reversed|iter|islice)$/.test(name)) return listOf(items(0));
    if (/#(?:next|min|max|choice)$/.test(name)) return items(0);
    if (/#(?:copy|deepcopy)$/.test(name)) return args[0]?.();
    if (name.endsWith("#filter")) return listOf(items(1));
    if (name.endsWith("#enumerate")) return listOf(tupleOf([], items(0)));
    if (name.endsWith("#chain")) return listOf(union(args.flatMap((_, index) => items(index))));
    return name.endsWith("#zip") ? listOf(tupleOf(...args.map((_, index) => items(index)))) : [];
  },
};
