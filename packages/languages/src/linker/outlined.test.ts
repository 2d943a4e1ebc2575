import { expect, test } from "vitest";
import { indexProject, wholeGraph } from "../../../../test/support/indexed.js";

async function outlineOf(path: string, source: string) {
  const { graph, repo } = await indexProject({ [path]: source });
  const { files, symbols, edges } = await wholeGraph(graph, repo);
  expect(files).toMatchObject([{ role: "PRODUCTION", problem: null }]);
  expect(edges.filter(({ resolution }) => resolution !== "unresolved")).toEqual([]);
  const declared = symbols
    .filter(({ kind }) => kind !== "FILE")
    .sort((a, b) => a.nameLine - b.nameLine || a.nameColumn - b.nameColumn);
  return {
    symbol: (name: string) => declared.find(({ qualifiedName }) => qualifiedName === name),
    lines: declared.map(
      ({ kind, qualifiedName, startLine, endLine }) => `${kind} ${qualifiedName} ${startLine}-${endLine}`,
    ),
    calls: edges.filter(({ kind }) => kind === "CALLS").map(({ from, to }) => `${from.split("#")[1] ?? ""} > ${to}`),
  };
}

test.each(["\n", "\r\n"])("Ruby is outlined, with the line end %j", async (end) => {
  const source = `module Shop
  LIMIT = 3
  class Billing::Cart < Base
    def initialize(items); end

    # Adds up the prices, in €.
    def total(tax = 0)
      refresh
      items.sum
    end
    def self.empty? = true
  end
end
`;
  const { lines, calls, symbol } = await outlineOf("lib/cart.rb", source.replaceAll("\n", end));
  expect(lines).toEqual([
    "NAMESPACE Shop 1-13",
    "VARIABLE Shop.LIMIT 2-2",
    "CLASS Shop.Cart 3-12",
    "CONSTRUCTOR Shop.Cart.initialize 4-4",
    "METHOD Shop.Cart.total 7-10",
    "METHOD Shop.Cart.empty? 11-11",
  ]);
  expect(symbol("Shop.Cart.total")).toMatchObject({
    signature: "def total(tax = 0)",
    doc: "Adds up the prices, in €.",
    docLine: 6,
  });
  expect(calls).toEqual(["Shop.Cart.total > refresh", "Shop.Cart.total > sum"]);
});

test("PHP is outlined", async () => {
  const { lines, calls, symbol } = await outlineOf(
    "src/Cart.php",
    `<?php
namespace App;
/** A basket. */
final class Cart extends Base {
  const LIMIT = 3;
  private int $count = 1, $size;
  public function __construct() { $this->fill(new \\App\\Item()); }
  private function fill(Item $item): void {
    \\App\\audit();
  }
}
enum State { case Open; }
function audit() {}
`,
  );
  expect(lines).toEqual([
    "CLASS Cart 4-11",
    "FIELD Cart.LIMIT 5-5",
    "FIELD Cart.count 6-6",
    "FIELD Cart.size 6-6",
    "CONSTRUCTOR Cart.__construct 7-7",
    "METHOD Cart.fill 8-10",
    "ENUM State 12-12",
    "FIELD State.Open 12-12",
    "FUNCTION audit 13-13",
  ]);
  expect(symbol("Cart")?.doc).toBe("A basket.");
  expect(symbol("Cart.fill")).toMatchObject({ signature: "private function fill(Item $item): void", exported: false });
  expect(calls).toEqual(["Cart.__construct > Item", "Cart.__construct > fill", "Cart.fill > audit"]);
});

test("Swift is outlined, without its locals", async () => {
  const { lines, calls, symbol } = await outlineOf(
    "Sources/Cart.swift",
    `struct Cart: Priced {
  var count = 1
  init() {}
  /// The sum.
  func total(_ tax: Int) -> Int {
    let net = sum(tax)
    return net.rounded()
  }
  static func == (a: Cart, b: Cart) -> Bool { true }
}
extension Shop.Order { var isEmpty: Bool { true } }
enum State { case open, paid(Int) }
protocol Priced { func total(_ tax: Int) -> Int }
`,
  );
  expect(lines).toEqual([
    "CLASS Cart 1-10",
    "FIELD Cart.count 2-2",
    "CONSTRUCTOR Cart.init 3-3",
    "METHOD Cart.total 5-8",
    "METHOD Cart.== 9-9",
    "CLASS Order 11-11",
    "FIELD Order.isEmpty 11-11",
    "ENUM State 12-12",
    "FIELD State.open 12-12",
    "FIELD State.paid 12-12",
    "INTERFACE Priced 13-13",
    "METHOD Priced.total 13-13",
  ]);
  expect(symbol("Cart.total")).toMatchObject({ signature: "func total(_ tax: Int) -> Int", doc: "The sum." });
  expect(calls).toEqual(["Cart.total > rounded", "Cart.total > sum"]);
});

test("shell is outlined", async () => {
  const { lines, calls } = await outlineOf(
    "bin/deploy.sh",
    `#!/bin/sh
readonly TARGET=prod
count=0
function push-image {
  local tag=1
  build "$TARGET"
}
build() { cat <<END
done
END
}
push-image
`,
  );
  expect(lines).toEqual(["VARIABLE TARGET 2-2", "FUNCTION push-image 4-7", "FUNCTION build 8-11"]);
  expect(calls).toEqual([" > push-image", "build > cat", "push-image > build"]);
});
