import { describe, expect, test } from "vitest";
import { errorLines } from "../support/compilers.js";
import { brokenLines, markedLines, reviewOf } from "../support/review.js";

// `broken` marks a line that both the compiler and the review must report. A compiler stops at a failed import, and
// finds a missing method where the type is used as its interface: `review` and `compiler` mark what only one reports.

const TYPESCRIPT = `
  //- tsconfig.json
  { "compilerOptions": { "strict": true, "target": "es2022", "module": "preserve", "lib": ["es2022"], "types": [] } }
  //- lib.ts
  -| export function removed() {}
  -| export function oldName(a: number) { return a * 2 + 1; }
  +| export function newName(a: number) { return a * 2 + 1; }
  -| export function grows(a: number) {}
  +| export function grows(a: number, b: string) {}
  -| export function shrinks(a: number, b?: number) {}
  +| export function shrinks(a: number) {}
  -| export function optional(a: number) {}
  +| export function optional(a: number, b = 2, ...rest: string[]) {}
  -| export function retyped(a: number) {}
  +| export function retyped(a: string) {}
  -| export function widened(a: number) {}
  +| export function widened(a: number | string) {}
  -| export const hidden = 1;
  +| const hidden = 1;
  export const viaBarrel = 1;
  export interface Shape {
    area(): number;
  +|   perimeter(): number;
  +|   label?(): string;
  }
  export class Base {
    inherited() {}
  -|   hook() {}
  }
  export class Account extends Base {
  +|   constructor(owner: string) { super(); }
  -|   close() {}
  -|   inherited() {}
  -|   balance = 0;
  +|   private balance = 0;
    own() { return this.balance; }
  }
  //- barrel.ts
  -| export { viaBarrel } from "./lib";
  export { optional } from "./lib";
  //- gone.ts
  -| export const fromGone = () => "only here";
  //- imports.ts
  import { removed } from "./lib"; // broken
  import { hidden } from "./lib"; // broken
  import { viaBarrel } from "./barrel"; // broken
  import { fromGone } from "./gone"; // broken
  removed(); // review
  //- app.ts
  import * as lib from "./lib";
  import { Account, Base, type Shape } from "./lib";
  export function run(account: Account) {
    lib.removed(); // broken
    lib.oldName(1); // broken
    lib.grows(1); // broken
    lib.shrinks(1);
    lib.shrinks(1, 2); // broken
    lib.optional(1);
    lib.retyped(1); // broken
    lib.widened(1);
    account.close(); // broken
    account.inherited();
    new Account(); // broken
    return account.balance; // broken
  }
  export class Square implements Shape { // broken
    area() { return 1; }
  }
  export abstract class Partial implements Shape {
    area() { return 1; }
  +|   abstract perimeter(): number;
  }
  class Outline { perimeter() { return 4; } }
  export class Circle extends Outline implements Shape { area() { return 3; } }
  export class Hooked extends Base {
    override hook() {} // broken
  }
  //- repaired.ts
  import * as lib from "./lib";
  export function repaired() {
  -|   lib.removed();
  -|   lib.oldName(1);
  -|   lib.grows(1);
  +|   lib.newName(1);
  +|   lib.grows(1, "b");
  }
  export function halfRepaired() {
  +|   const more = 1;
  -|   lib.oldName(1);
  +|   lib.oldName(more); // broken
  +|   lib.removed(); // broken
  }
  //- fresh.ts
  +| import { oldName } from "./lib"; // broken
  //- kinds.ts
  export class Guarded {
  -|   hook() {}
  +|   protected hook() {}
  -|   size = 1;
  +|   readonly size: number = 1;
  }
  -| export class Plan {}
  +| export abstract class Plan {}
  export class Parent {
  -|   constructor() {}
  +|   constructor(id: number) {}
  }
  export class Child extends Parent {}
  export interface Options {
    depth: number;
  +|   width: number;
  }
  -| export class Box { gone() { return 1; } lid() { return "a lid"; } side() { return [1, 2, 3]; } }
  +| export class Crate { lid() { return "a lid"; } side() { return [1, 2, 3]; } }
  //- kinds-app.ts
  import { Child, Guarded, type Options, Plan } from "./kinds";
  -| import { Box as Container } from "./kinds";
  +| import { Crate as Container } from "./kinds";
  import type { Shape } from "./lib";
  new Guarded().hook(); // broken
  new Guarded().size = 2; // broken
  new Plan(); // broken
  new Child(); // broken
  new Container().gone(); // broken
  class Heir extends Guarded { run() { this.hook(); } }
  const dot: Shape = { area() { return 0; } }; // broken
  const short: Options = { depth: 1 }; // broken
  const part: Partial<Options> = { depth: 1 };
  const spread: Options = { ...short, depth: 1 };
  const { depth }: Options = short;
`;

const GO = `
  //- go.mod
  module example.com/app

  go 1.21
  //- lib/lib.go
  package lib

  -| func Removed() {}
  -| func OldName(a int) int { return a*2 + 1 }
  +| func NewName(a int) int { return a*2 + 1 }
  -| func Grows(a int) {}
  +| func Grows(a int, b string) {}
  -| func Variadic(a int) {}
  +| func Variadic(a int, more ...int) {}
  -| func Retyped(a int) {}
  +| func Retyped(a string) {}
  -| func Moves() string { return "moves" }

  type Shape interface {
    Area() int
  +|   Perimeter() int
  }

  type Account struct {
  -|   Balance int
    Owner string
  }

  -| func (a *Account) Close() {}
  //- lib/other.go
  package lib

  +| func Moves() string { return "moves" }
  //- app.go
  package app

  import "example.com/app/lib"

  func Run(account *lib.Account) int {
    lib.Removed() // broken
    lib.OldName(1) // broken
    lib.Grows(1) // broken
    lib.Variadic(1)
    lib.Retyped(1) // broken
    lib.Moves()
    account.Close() // broken
    return account.Balance // broken
  }

  func Repaired() {
  -|   lib.OldName(1)
  -|   lib.Grows(1)
  +|   lib.NewName(1)
  +|   lib.Grows(1, "b")
  }

  type Square struct{} // review

  func (Square) Area() int { return 1 }

  type Circle struct{}

  func (Circle) Area() int { return 3 }
  +| func (Circle) Perimeter() int { return 6 }

  // Field has the method by chance, and is never used as a Shape.
  type Field struct{}

  func (Field) Area() int { return 9 }

  func Shapes() []lib.Shape {
    return []lib.Shape{Square{}, Circle{}} // compiler
  }
  //- lib/kinds.go
  package lib

  -| func Hidden() string { return "hidden" }
  +| func hidden() string { return "hidden" }

  type Closer interface{ Shut() }
  type Door interface {
    Open()
  +|   Closer
  }
  type Sized interface{ Size() int }
  //- kinds.go
  package app

  -| import "fmt"
  import "example.com/app/lib"

  type Hatch struct{} // review

  func (Hatch) Open() {}

  type Tank struct{}

  -| func (Tank) Size() int { return 1 }
  +| func (Tank) Size() string { return "" } // review

  func Kinds() {
    var _ lib.Door = Hatch{} // compiler
    var _ lib.Sized = Tank{} // compiler
    fmt.Println() // broken
  -|   lib.Hidden()
  +|   lib.hidden() // broken
  +|   lib.Removed() // broken
  }
`;

const JAVA = `
  //- lib/Lib.java
  package lib;
  public class Lib {
  -|   public static void removed() {}
  -|   public static int oldName(int a) { return a * 2 + 1; }
  +|   public static int newName(int a) { return a * 2 + 1; }
  -|   public static void grows(int a) {}
  +|   public static void grows(int a, String b) {}
  -|   public static void varargs(int a) {}
  +|   public static void varargs(int a, int... more) {}
  -|   public static void retyped(int a) {}
  +|   public static void retyped(String a) {}
    public static void overloaded(int a) {}
  -|   public static void overloaded(int a, int b) {}
  +|   public static void overloaded(String a) { System.out.println(a); }
  -|   public static int count;
  +|   private static int count;
  }
  //- lib/Gone.java
  -| package lib;
  -| public class Gone {}
  //- lib/Shape.java
  package lib;
  public interface Shape {
    int area();
  +|   int perimeter();
  +|   boolean equals(Object other);
  +|   default String label() { return "shape"; }
  }
  //- lib/Account.java
  package lib;
  public class Account {
  -|   public Account() {}
  +|   public Account(String owner) {}
  -|   public void close() {}
  -|   @Override public String toString() { return "account"; }
  }
  //- lib/Base.java
  package lib;
  public class Base {
  -|   public void hook() {}
  }
  //- app/App.java
  package app;
  import lib.*;
  public class App {
    int run(Account account) {
      Lib.removed(); // broken
      Lib.oldName(1); // broken
      Lib.grows(1); // broken
      Lib.varargs(1);
      Lib.retyped(1); // broken
      Lib.overloaded(1);
      Lib.overloaded(1, 2); // broken
      account.close(); // broken
      account.toString();
      new Account(); // broken
      new Gone(); // broken
      return Lib.count; // broken
    }
    void repaired() {
  -|     Lib.grows(1);
  +|     Lib.grows(1, "b");
    }
  }
  class Square implements Shape { // broken
    public int area() { return 1; }
  }
  abstract class Partial implements Shape {}
  class Circle extends Partial {
    public int area() { return 3; }
  +|   public int perimeter() { return 6; }
  }
  class Hooked extends Base {
    @Override public void hook() {} // broken
  }
  //- lib/Kinds.java
  package lib;
  public class Kinds {
  -|   public static void local() {}
  +|   static void local() {}
  -|   public static void guarded() {}
  +|   protected static void guarded() {}
  -|   public static void own() {}
  +|   public void own() {}
  -|   public static class Plan {}
  +|   public abstract static class Plan {}
    public static class Parent {
  +|     public Parent(int id) {}
    }
  }
  //- tests/lib/Neighbour.java
  package lib;
  class Neighbour { void run() { Kinds.local(); Kinds.guarded(); } }
  //- app/KindsApp.java
  package app;
  -| import java.util.List;
  import lib.Kinds;
  import lib.Lib;
  import lib.Shape;
  class KindsApp {
    List<String> names; // broken
    void run() {
      Kinds.local(); // broken
      Kinds.guarded(); // broken
      Kinds.own(); // broken
      new Kinds().own();
      new Kinds.Plan(); // broken
      new Kinds.Plan() {};
      new Kinds() { void use() { guarded(); } };
      new Shape() { public int area() { return 0; } }; // broken
  +|     Lib.removed(); // broken
    }
  }
  class Heir extends Kinds { void run() { guarded(); } }
  class Child extends Kinds.Parent {} // broken
  class Quiet extends Kinds.Parent {
    Quiet() {} // broken
  }
`;

const PYTHON = `
  //- shop/__init__.py
  """The package."""
  //- shop/lib.py
  from abc import ABC, abstractmethod
  -| def removed(): pass
  -| def old_name(a): return a * 2 + 1
  +| def new_name(a): return a * 2 + 1
  -| def grows(a): pass
  +| def grows(a, b): pass
  -| def optional(a): pass
  +| def optional(a, b=2, *, c=3): pass
  -| def keywords(a, size=1): pass
  +| def keywords(a, length=1): pass
  -| def by_name(a, b=1): pass
  +| def by_name(a, *, b=1): pass
  -| def retyped(a: int): pass
  +| def retyped(a: str): pass
  class Shape(ABC):
      @abstractmethod
      def area(self) -> int: ...
  +|     @abstractmethod
  +|     def perimeter(self) -> int: ...
  +|     def label(self): return "shape"
  class Account:
  -|     def __init__(self): pass
  +|     def __init__(self, owner): pass
  -|     def close(self): pass
  //- shop/gone.py
  -| def from_gone(): return "only here"
  //- shop/imports.py
  from shop.lib import removed # broken
  from shop.gone import from_gone # broken
  removed() # review
  //- shop/app.py
  from shop import lib
  from shop.lib import Account, Shape
  def run(account: Account):
      lib.removed() # broken
      lib.old_name(1) # broken
      lib.grows(1) # broken
      lib.grows(*[1, 2])
      lib.optional(1)
      lib.keywords(1, 2)
      lib.keywords(1, size=2) # broken
      lib.by_name(1, b=2)
      lib.by_name(1, 2) # broken
      lib.retyped(1) # broken
      account.close() # broken
      Account() # broken
  def repaired():
  -|     lib.grows(1)
  +|     lib.grows(1, b=2)
  class Square(Shape): # review
      def area(self): return 1
  class Partial(Shape):
      def area(self): return 1
  class Circle(Partial):
      """Round."""
  +|     def perimeter(self): return 6
  Square() # compiler
  Circle()
  //- shop/kinds.py
  -| from json import dumps, loads
  +| from json import loads
  +| from shop.lib import old_name # broken
  class Plain:
      size = 1
  -|     def __init__(self, size): pass
  Plain(1) # broken
  dumps(loads("1")) # broken
`;

describe.each([
  ["typescript", TYPESCRIPT],
  ["go", GO],
  ["java", JAVA],
  ["python", PYTHON],
] as const)("%s", (language, project) => {
  test("what the review calls broken is what the compiler rejects", async () => {
    const { review, head, folder } = await reviewOf(project);
    expect(errorLines[language](folder)).toEqual(markedLines(head, "broken", "compiler"));
    expect(brokenLines(review)).toEqual(markedLines(head, "broken", "review"));
    expect(review.risk).toBe("HIGH");
  });
});
