import { packSymbol, unpackSymbol } from "@codereach/model/packed-rows";
import { expect, test } from "vitest";
import { analyse } from "../../../test/support/analyse.js";

/** For each symbol: its visibility, then what else its contract states. */
async function contractsOf(path, text) {
  const { symbols } = await analyse({ [path]: text });
  return Object.fromEntries(
    symbols.slice(1).map(({ qualifiedName, contract }) => {
      const { visibility, required, customCreation, result } = contract!;
      const parts = [visibility, required && "required", customCreation && "custom", result];
      return [qualifiedName, parts.filter(Boolean).join(" ")];
    }),
  );
}

test("TypeScript records results, visibility and required members", async () => {
  const text = `export interface Shape { area(): number; name?: string; scale: (by: number) => Shape }
    export abstract class Base { protected abstract draw(): 'a' | "b"; #hide() {} }
    const half = (n: number): Array< number > => [n / 2];`;
  expect(await contractsOf("a.ts", text)).toEqual({
    Shape: "public",
    "Shape.area": "public required number",
    "Shape.name": "public",
    "Shape.scale": "public required Shape",
    Base: "public",
    "Base.draw": "protected required a|b",
    "Base.#hide": "private",
    half: "private Array<number>",
  });
});

test("Java counts what is thrown, and does not require the methods of Object", async () => {
  const text = `interface Shape { @Deprecated int area() throws Exception; boolean equals(Object o); default void draw() {} }
    abstract class Base { abstract <T> T[] all(); private void hide() {} }
    record Point(int x) {}`;
  expect(await contractsOf("Shape.java", text)).toMatchObject({
    Shape: "package",
    "Shape.area": "public required intthrowsException",
    "Shape.equals": "public boolean",
    "Shape.draw": "public void",
    Base: "package",
    "Base.all": "package required <T>T[]",
    "Base.hide": "private void",
    Point: "package",
  });
});

test("Go records the types of results without their names", async () => {
  const text = `package a
    type Reader interface { Read() (n, m int, err error) }
    func load() interface{} { return nil }`;
  expect(await contractsOf("a.go", text)).toEqual({
    Reader: "public",
    "Reader.Read": "public required int,int,error",
    load: "package any",
  });
});

test("Python records a metaclass, and not a name that only holds the word", async () => {
  const text = `class A(metaclass=Meta):\n  @abstractmethod\n  def run(self) -> "A": ...\nclass _no_metaclass: pass\n`;
  expect(await contractsOf("a.py", text)).toEqual({
    A: "public custom",
    "A.run": "public required A",
    _no_metaclass: "private",
  });
});

test("a row that was packed without a contract has an unknown one, and keeps it when packed again", async () => {
  const symbol = (await analyse({ "a.go": "package a\nfunc F() int { return 1 }" })).symbols.at(-1)!;
  const unpack = (data) => unpackSymbol(symbol.id, symbol.repo, symbol.path, data);
  expect(unpack(packSymbol(symbol))).toEqual(symbol);
  const old = unpack(JSON.stringify(JSON.parse(packSymbol(symbol)).slice(0, 19)));
  expect(old).toEqual({ ...symbol, contract: null });
  expect(unpack(packSymbol(old))).toEqual(old);
});
