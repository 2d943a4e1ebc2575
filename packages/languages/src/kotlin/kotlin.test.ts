import { expect, test } from "vitest";
import { analyse, memoryTree } from "../../../../test/support/analyse.js";

const SOURCE = `package shop

/** Holds lines. */
abstract class Cart(private val owner: String, size: Int = 0) {
  constructor(vararg owners: String, strict: Boolean) : this("")
  protected abstract suspend fun pay(card: Card?): Receipt
  internal var total = 0
  companion object { const val LIMIT = 3 }
}
interface Card { val number: String }
fun List<Cart>.sum(start: Int) = start
val Cart.label get() = "cart"
typealias Receipt = String
class CartTest {
  @BeforeTest fun prepare() {}
  @Test fun \`adds a line\`() {}
}
fun main() {}
`;

test("symbols have their kinds, modifiers, parameters and docs", async () => {
  const { symbols } = await analyse({ "Cart.kt": SOURCE });
  const named = (name) => symbols.find((symbol) => symbol.name === name);
  expect(symbols.slice(1).map(({ id, kind, modifiers }) => [id.split("#")[1], kind, ...modifiers].join(" "))).toEqual([
    "Cart CLASS abstract",
    "Cart.owner FIELD private readonly",
    "Cart.constructor(String[],Boolean) CONSTRUCTOR",
    "Cart.pay(Card) METHOD abstract async protected",
    "Cart.total FIELD",
    "Cart.Companion CLASS",
    "Cart.Companion.LIMIT FIELD readonly static",
    "Card INTERFACE",
    "Card.number FIELD abstract readonly",
    "sum(List,Int) FUNCTION",
    "label(Cart) VARIABLE accessor readonly",
    "Receipt TYPE",
    "CartTest CLASS",
    "CartTest.prepare() METHOD decorated entry",
    "CartTest.adds a line() TEST decorated",
    "main() FUNCTION entry",
  ]);
  expect(named("Cart")).toMatchObject({
    doc: "Holds lines.",
    overloads: [[{ name: "owner" }, { name: "size", type: "Int", optional: true }]],
  });
  expect(named("constructor").overloads).toMatchObject([[{ rest: "positional" }, { only: "name" }]]);
  expect(named("pay")).toMatchObject({
    signature: "protected abstract suspend fun pay(card: Card?): Receipt",
    contract: { result: "Receipt", visibility: "protected", required: true },
  });
  expect(named("total").exported).toBe(false);
});

test("line ends do not change the graph", async () => {
  const text = `${SOURCE}class Late\nprivate constructor() {\n  val a = 1\n  fun f() = listOf<Cart>().sum(a)\n}\n`;
  const [plain, windows] = [await analyse({ "A.kt": text }), await analyse({ "A.kt": text.replaceAll("\n", "\r\n") })];
  expect(plain.files.get("A.kt").problem).toBeNull();
  expect(windows.files).toEqual(plain.files);
});

test("a call of another repository's extension has the key of its declaration", async () => {
  const tree = memoryTree({ "src/main/kotlin/Text.kt": "package acme.text\nfun String.slug() = this\n" }, "text");
  const provides = [{ ecosystem: "maven", name: "acme:text", version: "1", root: "" }];
  const { edges } = await analyse(
    { "App.kt": 'import acme.text.slug\nimport okio.buffer\nfun f() = " a".trim().slug().buffer()\n' },
    { dependencies: [{ tree, provides }] },
  );
  expect(edges.filter(({ kind }) => kind === "CALLS").map(({ to }) => to)).toEqual([
    "builtin:kotlin:#trim",
    "maven:acme%3Atext:src/main/kotlin/Text.kt#slug(String)",
    "maven:okio:#buffer",
  ]);
});
