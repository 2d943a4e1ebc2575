import { expect, test } from "vitest";
import { checkCalls } from "../../../test/support/analyse.js";

async function checkValid(project: string) {
  const result = await checkCalls(project);
  expect([...result.files.values()].flatMap(({ problem }) => problem ?? [])).toEqual([]);
  return result;
}

test("Go's new takes an expression, and still takes every type", () =>
  checkValid(`
    //- go.mod
    module example.com/shop
    //- shop.go
    package shop
    type Box struct{ n int }
    type List[T any] struct{}
    func (List[T]) Len() int { return 0 } // def: len
    func (b Box) Size() int { return 1 } // def: size
    func age(born int) int { return born } // def: age
    func box() Box { return Box{} } // def: box
    type Adder[A Adder[A]] interface{ Add(A) A } // def: add
    func sum[A Adder[A]](a A) { a.Add(a) } // calls: add
    func hidden(make func(int) int) { make(age(1)) } // calls: age
    func use(xs []Box, c chan int, p *Box, i int) {
      new(*p).Size() // calls: size
      new(xs[i]).Size() // calls: size
      (*new(*List[Box])).Len() // calls: len
      _, _ = new (age(1)), make(map[string]List[int], 1) // calls: age
      _, _, _, _ = new(age(1)), new("a)"), new(1 + 2), new(true) // calls: age
      new(box()).Size() // calls: box, size
      new(Box{n: 1}).Size() // calls: size
      new(xs[0]).Size() // calls: size
      new(Box).Size() // calls: size
      _, _, _, _ = new([]int{age(1)}), new(struct{}{}), new(<-c), new(func() int { return 1 }()) // calls: age
      _, _, _, _ = new([]int), new(map[string]interface{}), new(<-chan int), new(func(int) (int, error))
      _, _, _, _ = new(struct{ a int }), new([2]*Box), new(List[[]int]), new(chan struct{})
    }
  `));

test("Java's patterns, module imports, annotated varargs and statements before super", () =>
  checkValid(`
    //- Box.java
    class Box {
      Box(int size) {} // def: box
      int size() { return 1; } // def: size
      static int check(String @Valid ... names) { return 1; } // def: check
    }
    //- Result.java
    sealed interface Result {
      record Ok(Box box) implements Result {}
      record Nested(Result inner) implements Result {}
      record Failed() implements Result {}
    }
    //- Use.java
    import module java.base;
    class Use extends Box {
      Use(List<Box> boxes) { // def: use
        int size = boxes.get(0).size(); // calls: size
        super(size); // calls: box
      }
      Use() {
        if (check("a", "b") > 0) { throw new Error(); } // calls: check
        this(null); // calls: use
      }
      int of(Object result) {
        if (result instanceof Result.Nested(Result.Ok(final var box))) return box.size(); // calls: size
        return switch (result) {
          case Result.Ok(Box box) when box.size() > 1 -> 1; // calls: size
          case Result.Failed(), Result.Nested(_), List<?> _, int[] _ -> check(); // calls: check
          case String _, Long _ -> 2;
          case final Box box -> box.size(); // calls: size
          default -> 0;
        };
      }
    }
  `));

test("Java's compact source files and instance main methods", async () => {
  const { symbols } = await checkValid(`
    //- Box.java
    class Box {
      int size() { return 1; } // def: size
      void main(int times) {}
    }
    //- Script.java
    final List<Box> boxes = new ArrayList<>(); // def: boxes
    int total() { return boxes.get(0).size(); } // def: total; calls: size; refs: boxes
    class Helper { int twice() { return total() * 2; } } // calls: total
    void main() { IO.println(total()); } // calls: total
  `);
  expect(symbols.filter(({ modifiers }) => modifiers.includes("entry")).map(({ id }) => id)).toEqual([
    "app:Script.java#main()",
  ]);
});

test("Python's template strings, stars in bare tuples and outdented operands", () =>
  checkValid(`
    //- box.py
    def make(): ... # def: make
    class Box:
        def items(self): ... # def: items
        def all(self, table):
            text = t"{make()!r:>{3}}" f"{"a" + f"{1}"}" # calls: make
            table[*make()] = 1, *self.items() # calls: make, items
            for item in 1, *[make()]: pass # calls: make
            size = (1 + # a comment
        make()) # calls: make
            return *self.items(), *(make() or []) # calls: items, make
        def again(self):
            return 2 * (self.items()) # calls: items
  `));

test("Python's defaults of type parameters, bare lists of exceptions and assignments to a type", async () => {
  const { symbols } = await checkValid(`
    //- box.py
    class Item: ... # def: item
    def make(): ... # def: make
    class Box[T = Item, *Ts = *tuple[int], **P = [int]]: # refs: item; def: box
        def size[U: (int, str) = int](self, u: U = 1): ... # def: size
    type Boxes[T = list[Item]] = list[T] # refs: item
    try:
        Box().size() # calls: size, box
    except KeyError, ValueError, Item: # refs: item
        type(make()).size = 1 # calls: make
  `);
  expect(symbols.find(({ name }) => name === "size")?.signature).toContain("[U: (int, str) = int]");
  expect(symbols.filter(({ kind }) => kind === "TYPE").map(({ name }) => name)).toEqual(["Boxes"]);
});

test("Kotlin's bodies and guards on one line", () =>
  checkValid(`
    //- Short.kt
    fun hit() = 1 // def: hit
    class A { @Test fun a() { hit() } } // calls: hit
    class B { companion object { val b = hit() } } // calls: hit
    class C { constructor(a: Int) { hit() } } // calls: hit
    enum class D { X, Y; fun d() = hit() } // calls: hit
    sealed interface E { data object F : E; data class G(val a: Int = hit()) : E } // calls: hit
    fun h(x: Any) = when (x) { is Int if hit() > 0 -> 1; else -> 2 } // calls: hit
  `));

test("TypeScript's deferred imports, attributes and disposable variables", () =>
  checkValid(`
    //- file.ts
    export function open() {} // def: open
    //- app.ts
    import defer * as file from "./file";
    import data from "./data.json" with { type: "json" };
    (await import.defer("./file")).open(); // calls: open
    await using handle = file.open(); // calls: open
  `));
