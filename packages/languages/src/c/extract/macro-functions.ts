import { type Syntax, span } from "../../linker/syntax.js";
import type { MacroHead } from "../text/draft.js";
import { declareAt, placeOf, type Walk } from "./context.js";
import { readBody } from "./statements.js";

const WITH_FIXTURE = /^(TEST_[FP]|TYPED_TEST(_P)?|TEST_CASE_(METHOD|FIXTURE)|SCENARIO_METHOD|BENCHMARK(_DEFINE)?_F)$/;
const SUITE_AND_NAME = /^(G?TEST(_[FP])?|TYPED_TEST(_P)?)$/;

/** Declares the function that a macro heads. GoogleTest's are named `Suite.Name`, and those of Catch2 and doctest by their title. */
export function declareMacroFunction(w: Walk, { macro, args }: MacroHead, body: Syntax): void {
  const { b } = w;
  const words = args.flatMap((arg) => (arg.length === 1 && arg[0] ? arg[0] : []));
  // doctest's decorators follow the title: `"adds" * test_suite("sums")`.
  const titles = args.flatMap(([first, next]) => (first && (!next || next.text === "*") ? first : []));
  const title = titles.find(({ text }) => text.startsWith('"'));
  const hasSuite = SUITE_AND_NAME.test(macro.text) && words.length === 2 && !title;
  const named = title ?? (hasSuite ? words[1] : words[0]) ?? macro;
  const prefix = macro.text.startsWith("SCENARIO") ? "Scenario: " : "";
  const name = title ? prefix + title.text.slice(1, -1).replace(/\\(.)/g, "$1") : named.text;
  const first = placeOf(w, macro);
  const isTest = /(^|_)(G?TEST|SCENARIO)(_|$)/.test(macro.text) && !/SUITE|SETUP|DOWN|GROUP/.test(macro.text);
  const decl = declareAt(w, isTest ? "TEST" : "FUNCTION", name, first, {
    whole: span(first, body.last),
    name: placeOf(w, named),
    head: [span(first, body.first)],
    body: [body],
    exported: false,
  });
  decl.traits.push("unnamed");
  if (!isTest) decl.modifiers.push("entry");
  const [suite] = args[0] ?? [];
  if (hasSuite) decl.receiver = suite?.text ?? "";
  if (suite && WITH_FIXTURE.test(macro.text) && args[0]?.length === 1) {
    const fixture = b.expr("typeName", suite.text);
    decl.bounds.push(fixture);
    b.within(decl, () => {
      const at = { first: placeOf(w, suite) };
      b.use(b.expr("alias", suite.text, fixture), at, "REFERENCES");
      b.use(b.expr("call", suite.text, b.expr("made", "", b.instance(fixture))), at, "REFERENCES", "implicit");
    });
  }
  b.within(decl, () => readBody(w, body));
}
