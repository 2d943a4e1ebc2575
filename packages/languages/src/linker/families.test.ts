import { expect, test } from "vitest";
import { analyse, checkCalls } from "../../../../test/support/analyse.js";
import { java } from "../java/index.js";
import { python } from "../python/index.js";
import { profileOf, registerLanguage } from "../registry.js";
import { type LanguageDefinition, linkTogether } from "./definition.js";
import { unitOf } from "./facts.js";
import { free } from "./values.js";

/** Borrows a real grammar and its rules. A name that they do not find is looked up in the other language's files. */
function relative(base: LanguageDefinition, id: string): LanguageDefinition {
  return {
    ...base,
    profile: { id, name: id, extensions: [`.${id}`, ".both"] },
    async loadRules() {
      const rules = await base.loadRules();
      const across = (linker, expr) => {
        const found = linker.program.units
          .filter(({ place, head }) => place === "own" && head.language !== unitOf(expr.scope).head.language)
          .flatMap(({ file }) => file.members?.get(expr.name) ?? []);
        return found.length > 0 ? linker.meaningOf(found.map(free)) : undefined;
      };
      return {
        ...rules,
        lookup: (linker, expr) => across(linker, expr) ?? rules.lookup(linker, expr),
        evaluate: (linker, expr) => (expr.op === "typeName" && across(linker, expr)) || rules.evaluate(linker, expr),
        // The borrowed rules index only the files of their own language.
        createIndex: (program) =>
          rules.createIndex({ ...program, units: program.units.filter(({ head }) => head.language === id) }),
      };
    },
  };
}

const snake = { ...relative(python, "snake"), recognises: (text) => /^def /m.test(text) };
registerLanguage(linkTogether([relative(java, "bean"), snake]));

const PROJECT = {
  "Cart.bean": "class Cart {\n  Line first() { return null; }\n}\nclass Line {\n  void ship() {}\n}\n",
  "checkout.snake": "def checkout(cart: Cart):\n    cart.first().ship()\n",
  "other.snake": "def other(): pass\n",
};

test("two grammars with their own rules call each other, and share an extension", () =>
  checkCalls(`
    //- Cart.bean
    class Cart {
      Receipt pay() { return null; } // def: pay
      void close(Receipt receipt) {
        receipt.spare.start(); // calls: start; refs: spare
      }
    }
    //- Printer.both
    class Printer {
      void start() {} // def: start
    }
    //- receipt.snake
    class Receipt:
        spare: Printer # def: spare
        def printer(self) -> Printer: ... # def: printer
    //- checkout.both
    def checkout(cart: Cart):
        cart.pay().printer().start() # calls: pay, printer, start
  `));

test("an edit in one language relinks its users in the other", async () => {
  const previous = await analyse(PROJECT);
  const edited = { ...PROJECT, "Cart.bean": PROJECT["Cart.bean"].replace("ship", "send") };
  const updated = await analyse(edited, { previous });
  expect(updated.yielded).toEqual(["Cart.bean", "checkout.snake"]);
  expect(updated.edges).toEqual((await analyse(edited)).edges);
  expect(updated.edges).toContainEqual(expect.objectContaining({ resolution: "unresolved", to: "ship" }));
});

test("a file has the profile of its extension, and a shared extension that of the first language", () => {
  expect(["a.bean", "a.snake", "a.both", "a.none"].map((path) => profileOf(path)?.id)).toEqual([
    "bean",
    "snake",
    "bean",
    undefined,
  ]);
});

test("a language outside the family cannot take one of its extensions", () => {
  expect(() => registerLanguage(linkTogether([relative(java, "third")]))).toThrow("Another family claims .both files");
});
