import { type Files, parseProject } from "./projects.js";

/** A valid manifest of every kind that is read, with the forms that each parser looks for. */
export const MANIFESTS: Files = parseProject(`
  //- package.json
  {
    "name": "@acme/shop", "version": "1.2.0", "type": "module", "main": "./dist/cart.js", "bin": { "shop": "dist/cart.js" },
    "exports": { ".": { "types": "./dist/cart.d.ts", "import": "./dist/cart.js" }, "./*": ["./src/*.ts"] },
    "imports": { "#money": "./src/money.ts" }, "workspaces": ["packages/*"], "scripts": { "start": "tsx src/cart.ts" },
    "dependencies": { "left-pad": "^1.3.0", "pad": "npm:left-pad@1" }, "devDependencies": { "vitest": "4" }
  }
  //- tsconfig.json
  {
    // Comments and trailing commas are allowed.
    "extends": ["./tsconfig.base.json"],
    "compilerOptions": {
      "baseUrl": ".", "paths": { "@/*": ["src/*"] }, "outDir": "dist", "rootDirs": ["src"], "jsx": "react-jsx",
      "module": "nodenext", "moduleResolution": "nodenext", "target": "es2022", "lib": ["es2022"], "allowJs": true,
    },
    "include": ["src/**/*"], "exclude": ["**/*.old.ts"], "references": [{ "path": "./tsconfig.base.json" }],
  }
  //- tsconfig.base.json
  { "compilerOptions": { "strict": true, "types": ["node"], "customConditions": ["source"] }, "files": ["src/money.ts"] }
  //- pyproject.toml
  [project]
  name = "Acme_Shop"
  version = "1.2.0"
  dependencies = ["flask[async] >=3,<4 ; python_version > '3.9'", "ledger @ https://example.com/ledger.zip"]
  scripts = { shop = "shop.cart:main" }
  [tool.poetry.group.dev.dependencies]
  pytest = { version = "^8" }
  [tool.setuptools.packages.find]
  where = ["src"]
  //- tools/setup.cfg
  [metadata]
  name = acme-tools
  version = 0.1
  [options]
  package_dir =
      =lib
  install_requires =
      click>=8
      rich
  [options.entry_points]
  console_scripts =
      tool = tool.cli:main
  //- old/setup.py
  from setuptools import find_packages, setup
  NEEDS = ["six>=1.0", 'attrs']  # the oldest that work
  setup(name="acme-old", version="0.2", packages=find_packages("lib"), install_requires=NEEDS)
  //- requirements.txt
  # Pinned
  requests[socks]==2.32.0 --hash=sha256:abc
  -e git+https://example.com/ledger.git#egg=ledger
  numpy (>=1.26)
  //- go.mod
  module example.com/shop // the root

  go 1.22

  require example.com/ledger/v2 v2.1.0
  require (
  \t"example.com/money" v0.3.0 // indirect
  )
  replace example.com/money => ../money
  //- pom.xml
  <?xml version="1.0" encoding="UTF-8"?>
  <project xmlns="http://maven.apache.org/POM/4.0.0">
    <parent><groupId>com.acme</groupId><artifactId>parent</artifactId><version>1.2</version></parent>
    <artifactId>shop</artifactId>
    <properties><ledger.version>2.1</ledger.version></properties>
    <dependencies>
      <!-- Our own -->
      <dependency>
        <groupId>\${project.groupId}</groupId><artifactId>ledger</artifactId><version>\${ledger.version}</version>
      </dependency>
    </dependencies>
  </project>
  //- app/build.gradle
  group = 'com.acme'
  version = "1.2"
  def gson = "2.11.0" /* pinned */
  dependencies {
    implementation "com.google.code.gson:gson:$gson"
    testImplementation group: 'junit', name: 'junit', version: '4.13'
    api(libs.guava)
  }
  //- gradle/libs.versions.toml
  [versions]
  guava = "33.0"
  [libraries]
  guava = { module = "com.google.guava:guava", version.ref = "guava" }
  [bundles]
  all = ["guava"]
  //- Cargo.toml
  [workspace]
  members = ["crates/*"]
  package = { version = "1.2.0" }
  dependencies = { serde = { version = "1", features = ["derive"] } }
  [package]
  name = "acme-shop" # the root
  version.workspace = true
  [lib]
  path = "src/lib.rs"
  [dependencies]
  serde.workspace = true
  books = { package = "ledger", path = "../ledger", version = "2.1" }
  [target.'cfg(unix)'.dev-dependencies]
  libc = "0.2"
  //- CMakeLists.txt
  cmake_minimum_required(VERSION 3.20) # the oldest that works
  project(Shop VERSION 1.2.0 LANGUAGES C CXX)
  set(HEADERS "\${PROJECT_SOURCE_DIR}/include")
  find_package(ZLIB 1.3 REQUIRED)
  FetchContent_Declare(ledger GIT_TAG v2.1.0)
  target_include_directories(shop PUBLIC $<BUILD_INTERFACE:\${HEADERS}>)
  //- compile_commands.json
  [{ "directory": "/build/shop", "file": "native/till.cc", "command": "c++ -Iinclude -DFAST=1 -c native/till.cc" }]
  //- Directory.Packages.props
  <Project>
    <PropertyGroup><Version>1.2.0</Version></PropertyGroup>
    <ItemGroup><PackageVersion Include="Ledger" Version="$(Version)" /></ItemGroup>
  </Project>
  //- .github/CODEOWNERS
  # Everything else
  * @acme/core
  /src/**/*.ts @acme/web team@example.com
  docs/* @acme/docs # not its folders
  shop/my\\ cart/ @acme/shop
`);

/** A file or two of each language. A later one uses an earlier one. */
export const SOURCES: Files = parseProject(`
  //- src/money.ts
  /** Sums of money. */
  export interface Priced { price(): number }
  export type Cents<T = number> = T extends number ? { [K in "cents"]: T } : never;
  export enum Currency { Euro = "EUR" }
  export namespace Round { export const up = (n: number, ...rest: number[]) => Math.ceil(n); }
  export default function toCents(n: number): number { return Round.up(n * 100); }
  //- src/cart.ts
  import toCents, { type Priced, Round } from "#money";
  import * as money from "@/money";
  export * from "./money.js";
  export class Cart<T extends Priced> implements Priced {
    static #count = 0;
    constructor(private readonly items: T[] = []) { Cart.#count++; }
    /** @returns the total */
    price() { return this.items.map((item) => toCents(item?.price())).reduce((a, b) => a + b, 0); }
  }
  const { up } = Round, label = \`\${up(1)} \${money.Currency.Euro}\`;
  test("totals", async () => { new Cart().price(); await import("./money.js"); });
  //- src/view.jsx
  const { Cart } = require("./cart.js");
  /** @param {Cart} cart */
  function Total({ cart }) { return <b title="total">{cart.price()}</b>; }
  Total.prototype.show = function () { return <Total cart={new Cart()} />; };
  module.exports = { Total };
  //- shop/money.py
  """Sums of money."""
  from dataclasses import dataclass
  __all__ = ["Money", "to_cents"]
  @dataclass
  class Money:
      cents: int = 0
      @property
      def doubled(self) -> "Money":
          return Money(self.cents * 2)
  def to_cents(n: float, *rest, exact=False) -> Money:
      return Money(round(n * 100))  # never down
  //- shop/cart.py
  from .money import *
  import shop.money as money
  class Cart(money.Money):
      def __init__(self, items: list[Money] | None = None):
          super().__init__()
          self.items = [to_cents(n).doubled for n in items or [] if n]
  async def main():
      with open("cart") as file, Cart() as cart:
          match (first := cart.items[0]):
              case Money(cents=0): print(f"{first.doubled!r}", lambda: file)
  //- money/money.go
  //go:build linux || !js

  // Package money has sums of money.
  package money

  type Priced interface{ Price() int }
  type Money struct{ Cents int \`json:"cents"\` }

  func (m *Money) Price() int { return m.Cents }
  func First[T Priced](items ...T) (first T, err error) { return items[0], nil }
  //- cart.go
  package shop

  import m "example.com/shop/money"

  type Cart struct {
  \t*m.Money
  \titems map[string][]m.Priced
  }

  func (c Cart) Total() (sum int) {
  \tfor _, items := range c.items {
  \t\tif first, err := m.First(items...); err == nil { sum += first.Price() }
  \t}
  \tdefer func() { _ = Cart{Money: &m.Money{Cents: 1}}.Price() }()
  \treturn
  }
  //- Shop/Shop.csproj
  <Project Sdk="Microsoft.NET.Sdk.Web"><ItemGroup><PackageReference Include="Polly" Version="8.0.0" /></ItemGroup></Project>
  //- Shop/Cart.cs
  global using System.Linq;
  namespace Shop;
  /// <summary>A basket of <see cref="Item"/>.</summary>
  public partial record Cart<T>(T[] Items, int? Limit = null) : IComparable where T : Item {
  #if NET8_0_OR_GREATER
    [Obsolete("no")] public int Total => Items.Where(it => it is { Price: > 0 }).Sum(it => it.Price);
  #endif
    public async Task<string> Show(params int[] at) => $"{(from i in at select Items[i]).First()} {await Load(out var n)}";
  }
  public class Item { public int Price { get; init; } static Item Free() => new() { Price = 0 }; }
  //- src/lib.rs
  //! Sums of money.
  mod till;
  pub trait Priced { type Unit; fn price(&self) -> Option<Self::Unit>; }
  #[derive(Default)]
  pub struct Money<'a, T = u32>(pub T, &'a str);
  impl Priced for Money<'_> { type Unit = u32; fn price(&self) -> Option<u32> { Some(self.0) } }
  macro_rules! cents { ($n:expr) => { $n * 100 }; }
  //- src/till.rs
  use crate::{Money, Priced as _};
  #[cfg(unix)]
  pub async fn take(all: &[Money<'_>]) -> Option<u32> {
      let Money(first, ..) = all.iter().find(|it| it.price().is_some())?;
      println!(r#"{first} "{}""#, Money::default().price()?);
      match first { 0 => None, n => Some(cents!(n)) }
  }
  //- include/money.h
  #ifndef MONEY_H
  #define CENTS(n) ((n) * 100)
  /** Sums of money. */
  typedef struct money { int cents; int (*round)(int); } money_t;
  int price(const money_t *money, ...);
  #endif
  //- native/money.c
  #include "money.h"
  static int up(int n) { return CENTS(n); }
  int price(const money_t *money, ...) { money_t own = { .round = up }; return own.round(money->cents); }
  //- native/till.cc
  #include <money.h>
  namespace shop {
  template <class T> struct Till : Base<T> { explicit Till(T* paid) : paid_(paid) {} virtual int take() const; T* paid_; };
  template <class T> int Till<T>::take() const { return [&] { return price(paid_); }(); }
  }
  TEST(Till, Takes) { auto till = std::make_unique<shop::Till<money_t>>(nullptr); till->take(); }
  //- lib/till.rb
  module Shop
    # Takes payments.
    class Till < Base
      LIMIT = 10
      def self.open(*paid) = new(paid.map { |it| "#{it.cents}" })
    end
  end
  //- lib/Till.php
  <?php
  namespace Shop;
  /** Takes payments. */
  final class Till extends Base { const LIMIT = 10; public function take(int ...$paid): int { return $this->sum("$paid[0]"); } }
  //- lib/Till.swift
  /// Takes payments.
  struct Till<T>: Priced { var paid: [T] = []; init() {} }
  extension Till { func take(_ n: Int) -> String { "\\(paid.map { price($0) })" } }
  //- lib/till.sh
  LIMIT=10
  # Takes payments.
  take() { for it in "$@"; do price "$(cents "$it")" $LIMIT; done; }
  //- src/main/java/shop/Money.java
  package shop;
  /** Sums of money. */
  public record Money(int cents) implements Comparable<Money> {
    enum Currency { EURO { int digits() { return 2; } }; int digits() { return 0; } }
    public static Money of(int cents) { return new Money(cents); }
    public static Money of(String... parts) { return of(parts.length); }
    @Override public int compareTo(Money other) { return cents - other.cents(); }
  }
  //- src/main/java/shop/Cart.java
  package shop;
  import static shop.Money.of;
  import java.util.*;
  class Cart<T extends Money> extends ArrayList<T> {
    int total(Object extra) {
      var first = extra instanceof Money money ? money : of("1", "2");
      Runnable later = new Runnable() { public void run() { total(null); } };
      return stream().map(Money::cents).reduce(first.cents(), (a, b) -> a + (int) b);
    }
  }
  //- src/main/java/shop/Till.kt
  package shop
  import shop.Money.of as money
  /** Takes payments. */
  data class Till(val name: String = "a$b", val paid: List<Money>) : Comparable<Till> by other {
    companion object { fun open() = Till(paid = listOf<Money>(money(1))) }
    val total get() = paid.sumOf { it.cents() }
  }
  fun Any.show() = when (this) { is Till -> with(paid) { "\${first()}" }; else -> null }
`);

/** Diffs of the files above: git's, with a rename, a new file and a mode, and that of plain diff. */
export const DIFFS = [
  `diff --git a/shop/money.py b/shop/cents.py
similarity index 90%
rename from shop/money.py
rename to shop/cents.py
index 1111111..2222222 100644
--- a/shop/money.py
+++ b/shop/cents.py
@@ -9,3 +9,3 @@ class Money:
         return Money(self.cents * 2)
-def to_cents(n: float, *rest, exact=False) -> Money:
+def to_cents(n: float, unit) -> Money:
     return Money(round(n * 100))  # never down
diff --git "a/caf\\303\\251.py" "b/caf\\303\\251.py"
new file mode 100644
--- /dev/null
+++ "b/caf\\303\\251.py"
@@ -0,0 +1 @@
+import shop
\\ No newline at end of file
diff --git a/go.mod b/go.mod
old mode 100644
new mode 100755
`,
  `--- old/requirements.txt\t2026-01-01 10:00:00.000000000 +0000
+++ new/requirements.txt\t2026-01-02 10:00:00.000000000 +0000
@@ -1,2 +1,2 @@
-# Pinned
+# Pinned by hand
 requests[socks]==2.32.0 --hash=sha256:abc
`,
];

export const TRACES = [
  'Traceback (most recent call last):\n  File "/srv/shop/cart.py", line 6, in __init__\n    to_cents(n)\nTypeError: no',
  "Error: no price\n    at Cart.price (file:///srv/src/cart.ts:8:12)\n    at async node:internal/main:1:1",
  'Exception in thread "main" java.lang.Error: no\n\tat shop.Cart.total(Cart.java:6)\nCaused by: x.Y\n\t... 3 more',
  "--- FAIL: TestTotal (0.00s)\npanic: nil [recovered]\n\ngoroutine 1 [running]:\nshop.Cart.Total()\n\t/go/shop/cart.go:12 +0x1d\nFAIL",
  "src/cart.ts(8,3): error TS2304: Cannot find name 'x'.\nC:\\shop\\src\\money.ts:2:1 - warning\nFound 2 errors.",
];

export const TARGETS = [
  "app:shop/cart.py#Cart.__init__",
  "app:src/main/java/shop/Money.java#Money.of(int)~2",
  "shop.Money#of(java.lang.String... parts)",
  "(*Money).Price",
  "shop/cart.py::Cart::__init__",
  "shop/money.py:10:5",
  "cart.go#L10-L12",
  "to_cents",
  "shop/",
];

export const REQUESTS = [
  "what breaks if I change Money.Price?",
  "show lines 2-3 of shop/money.py, please",
  "rename `to_cents` to as_cents",
  "how does Total reach First",
  'find "never down" in shop',
  "grep -rniE -A2 --include='*.py' 'to_\\w+' shop",
  "rg -t py -g '!*.jsx' -e cents shop/",
  "what changed in the last 3 commits",
  "who implements Priced",
  "list files matching src/**/*.{ts,jsx}",
  "s/to_cents/cents/",
];

export const PROSE = [
  'The total comes from `Cart.Total` (cart.go:10-12), which says "m.First(… first.Price()"; see line 6 of `shop/money.py`.',
  "[cart.go:10](https://example.com/cart.go#L10) has Total():\nshop/cart.py:3:\n```py\nclass Cart(money.Money):\n    # ...\n```",
];
