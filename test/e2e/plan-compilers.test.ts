import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { errorLines } from "../support/compilers.js";
import { indexProject } from "../support/indexed.js";
import { git } from "../support/projects.js";
import { planOf } from "../support/review.js";

// Each project is renamed step by step and then compiled. A line marked `stays` holds a namesake or a mention.

const TYPESCRIPT = `
  //- tsconfig.json
  { "compilerOptions": { "strict": true, "target": "es2022", "module": "preserve", "lib": ["es2022"], "types": [] } }
  //- money.ts
  export function round(n: number): number;
  export function round(n: string): string;
  export function round(n: unknown) { return n; }
  export interface Priced { cost: number; total(): number }
  export class Cart implements Priced {
    constructor(public cost: number) { this.check(cost, { cost }); } // stays
    check(n: number, box: Record<string, number>) {}
    total() { return round(this.cost); }
  }
  export default function tally() { return 1; }
  //- index.ts
  export { round, round as nearest, Cart } from "./money";
  export type { Priced } from "./money";
  //- old.cjs
  function legacy() {}
  module.exports = { legacy };
  //- older.cjs
  const old = require("./old.cjs");
  const { legacy } = require("./old.cjs");
  old.legacy(), legacy();
  //- alias.ts
  import { nearest as round } from "./index"; // stays
  export const one = round(1); // stays
  //- app.ts
  import { Cart, nearest, type Priced, round } from "./index";
  import * as money from "./money";
  import tally from "./money";
  export const helpers = { round, tally }; // stays
  export const two = helpers.round(2) + Math.round(2) + nearest(2) + helpers.tally(); // stays
  export class Gift extends Cart { override total() { return super.total() + money.round(1) + tally(); } }
  export const free: Priced = { cost: 0, total() { return 0; } };
  export function sum(item: Priced, cart: Cart | Gift) { return item.total() + cart["total"]() + item.cost; }
  export function make(cost: number): Priced { return { cost, total: () => cost }; } // stays
  export function read(item: Priced) { const { cost } = item; return cost; } // stays
  export function call(item: Priced) { const { total } = item; return total(); } // stays
  export const made = new Cart(1);
  export class Other { total() { return "round"; } } // stays
`;

const GO = `
  //- go.mod
  module example.com/app

  go 1.21
  //- money/money.go
  package money

  type Priced interface{ Total() int }

  type Cart struct{ Cost int }

  func (c *Cart) Total() int { return Round(c.Cost) }
  //- money/round.go
  //go:build !exact

  package money

  func Round(n int) int { return n }
  //- money/exact.go
  //go:build exact

  package money

  func Round(n int) int { return n + 0 }
  //- app.go
  package app

  import m "example.com/app/money"

  type Gift struct{ m.Cart }

  type Free struct{}

  func (Free) Total() int { return 0 }

  type Other struct{}

  func (Other) Total(s string) string { return "Round" } // stays

  func Sum(gift *Gift) int {
    items := []m.Priced{gift, Free{}, &m.Cart{Cost: 1}, &Gift{Cart: m.Cart{}}}
    round := m.Round
    return items[0].Total() + gift.Total() + gift.Cart.Cost + round(gift.Cost)
  }
`;

const JAVA = `
  //- money/Priced.java
  package money;
  public interface Priced { int total(); }
  //- money/Cart.java
  package money;
  public class Cart implements Priced {
    public int cost;
    public Cart() { this(0); }
    public Cart(int start) { this.cost = start; }
    public int total() { return round(cost); }
    public static int round(int n) { return n; }
    public static Cart empty() { return new Cart(); }
  }
  //- money/Line.java
  package money;
  public record Line(int amount) { int twice() { return amount + amount(); } }
  //- app/App.java
  package app;
  import static money.Cart.round;
  import java.util.function.*;
  import money.Cart;
  import money.Line;
  import money.Priced;
  public class App extends Cart {
    App() { super(1); }
    @Override public int total() { return super.total() + round(cost); }
    int sum(Priced item, Line line) {
      Supplier<Cart> make = Cart::new;
      ToIntFunction<Priced> get = Priced::total;
      Priced free = new Priced() { public int total() { return 0; } };
      return item.total() + money.Cart.empty().cost + line.amount();
    }
    long other() { return Math.round(1.5) + "total".length(); } // stays
  }
`;

const PYTHON = `
  //- shop/__init__.py
  from .money import Cart as Cart, rounded
  __all__ = ["Cart", "rounded"]
  //- shop/money.py
  from abc import ABC, abstractmethod
  def rounded(n: int) -> int: return n
  class Priced(ABC):
      @abstractmethod
      def total(self) -> int: ...
  class Cart(Priced):
      def __init__(self, start: int):
          self.cost = start
      def total(self) -> int:
          self.cost += 0
          return rounded(self.cost)
      def copy(self) -> "Cart":
          return Cart(self.cost)
      @property
      def size(self) -> int: return 1
      @size.setter
      def size(self, value: int) -> None: pass
  //- app.py
  import shop
  from shop import Cart, rounded as nearest
  from shop.money import Priced, rounded
  class Gift(Cart):
      def total(self) -> int: return super().total() + rounded(1) + nearest(2) + shop.rounded(3)
  class Other:
      def total(self) -> str: return "rounded" # stays
  def add(item: Priced, cart: "Cart") -> int:
      cart.size = 2
      return item.total() + cart.copy().cost + cart.size
`;

describe.each([
  [
    "typescript",
    TYPESCRIPT,
    ["app:money.ts#round", "Cart.total", "Priced.cost", "app:money.ts#tally", "legacy", "Cart"],
  ],
  ["go", GO, ["app:money/round.go#Round", "Cart.Total", "Cart.Cost", "app:money/money.go#Cart"]],
  [
    "java",
    JAVA,
    ["Cart.round", "Cart.total", "Cart.cost", "app:money/Line.java#Line.amount", "app:money/Cart.java#Cart"],
  ],
  ["python", PYTHON, ["rounded", "Cart.total", "Cart.cost", "Cart.size", "Cart"]],
] as const)("%s", (language, project, targets) => {
  test("a project compiles after its planned renames, and no use of an old name is left", async () => {
    const indexed = await indexProject(project);
    const names = targets.map((target) => /\w+$/.exec(target)![0]);
    for (const [index, target] of targets.entries()) {
      const plan = await planOf(indexed, target, { action: "RENAME", to: `${names[index]}Anew` });
      expect(plan.clashes).toEqual([]);
      execFileSync("git", ["apply"], { cwd: indexed.folder, input: plan.patches[0].patch });
    }
    const left = git(indexed.folder, "grep", "--untracked", "-wE", names.join("|")).split("\n");
    expect(left.filter((line) => !line.endsWith(" stays"))).toEqual([]);
    expect(left, left.join("\n")).toHaveLength(project.match(/ stays$/gm)!.length);
    expect(errorLines[language](indexed.folder)).toEqual([]);
  });
});
