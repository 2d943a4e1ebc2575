import { expect, test } from "vitest";
import { indexProject } from "../../../../../test/support/indexed.js";
import { brokenLines, markedLines, planOf, reviewOf } from "../../../../../test/support/review.js";

test("a change to Kotlin breaks the uses that its compiler refuses, in Java too", async () => {
  const { review, head } = await reviewOf(`
    //- src/main/kotlin/shop/Cart.kt
    package shop
    interface Store {
      fun load(): Int
    +|   fun save()
    }
    -| class Cart(val owner: String) {
    +| class Cart(val owner: String, val size: Int = 0) {
    -|   val total = 0
    -|   fun add(item: String) {}
    +|   fun add(item: String, count: Int) {}
    -|   fun each(block: () -> Unit) {}
    +|   fun each(reverse: Boolean = false, block: () -> Unit) {}
    -|   fun clear() {}
    +|   private fun clear() {}
    }
    -| fun String.slug() = this
    -| fun helper() = 1
    +| private fun helper() = 1
    fun near() = helper()
    //- src/main/kotlin/shop/Till.kt
    package shop
    class Disk : Store { // broken
      override fun load() = 1
    }
    class Cached(inner: Store) : Store by inner
    val memory = object : Store { // broken
      override fun load() = 2
    }
    fun ring(cart: Cart) {
      Cart("me").each { }
      cart.add("tea") // broken
      cart.clear() // broken
      cart.owner.slug() // possibly
      helper() // broken
    +|   Stock.count() // broken
    }
    //- src/main/kotlin/shop/Stock.java
    package shop;
    class Stock {
    -|   static int count() { return 0; }
      int sum(Cart cart) {
        return cart.getTotal(); // broken
      }
    }
    //- src/test/kotlin/CartTest.kt
    package shop
    import kotlin.test.Test
    class CartTest {
      @Test fun \`has an owner\`() { Cart("me") }
      @Test fun other() {}
    }
    //- build.gradle.kts
    plugins { kotlin("jvm") }
  `);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
  expect(review.broken.map(({ site }) => `${site.path}:${site.line}`)).toContain(markedLines(head, "possibly")[0]);
  expect(review.commands.map(({ command }) => command)).toEqual(["gradle :test --tests 'shop.CartTest.has an owner'"]);
});

test("a Kotlin call that is broken does not take the rest of its chain along, and a lost member breaks its overrides", async () => {
  const { review, head } = await reviewOf(`
    //- Options.kt
    class Context { val name = "" }
    class Option
    -| fun option() = Option()
    +| private fun option() = Option()
    fun Option.check(block: Context.() -> Unit) = this
    open class Failure : RuntimeException() {
    -|   open fun describe() = ""
    -|   override fun getLocalizedMessage() = ""
    }
    //- Main.kt
    val flag = option() // broken
      .check { name }
    class Missing : Failure() {
      override fun describe() = "missing" // broken
      override fun getLocalizedMessage() = "missing"
    }
  `);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
});

test("in C#, a lost overload breaks its calls, and an interface breaks only the class that lists it", async () => {
  const { review, head } = await reviewOf(`
    //- Format.cs
    class Format {
      public static string Of(int level) => "";
    -|   public static string Of(int level, int width) => "";
    -|   public override string ToString() => "";
      public string ToString(string style) => "";
    }
    static class Words {
    -|   public static string Slug(this string text) => text;
    }
    interface IRule {
    +|   void Check();
    }
    class Rule : IRule {} // broken
    class StrictRule : Rule {}
    //- Use.cs
    class Use {
      string Link(string title) => title.Slug(); // broken
      string Short() => Format.Of(1);
      string Wide() => Format.Of(1, 2); // broken
      string Plain(Format format) => format.ToString();
    }
  `);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
});

test("a rename follows a property into named arguments, templates and Java's accessors, and a getter into Kotlin", async () => {
  const app = await indexProject(`
    //- Item.kt
    data class Item(var name: String) {
      val label = "$name!"
    }
    fun copy(stock: Stock) = stock.top.copy(name = "a")
    //- Stock.java
    class Stock {
      Item getTop() { return null; }
      void tidy() { getTop().setName(getTop().getName()); }
    }
  `);
  const added = async (target, to) =>
    (await planOf(app, target, { action: "RENAME", to })).patches[0].patch.match(/^\+(?!\+\+).*/gm);
  expect(await added("Item.name", "title")).toEqual([
    "+data class Item(var title: String) {",
    '+  val label = "$title!"',
    '+fun copy(stock: Stock) = stock.top.copy(title = "a")',
    "+  void tidy() { getTop().setTitle(getTop().getTitle()); }",
  ]);
  expect(await added("Stock.getTop", "getBest")).toContain('+fun copy(stock: Stock) = stock.best.copy(name = "a")');
});
