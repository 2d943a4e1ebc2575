import { expect, test } from "vitest";
import { checkCalls } from "../../../../test/support/analyse.js";

test("members win over extensions, and an extension is chosen by its receiver and its imports", () =>
  checkCalls(`
    //- shop/Cart.kt
    package shop
    class Line { fun ship() {} } // def: ship
    class Order
    class Cart(val lines: List<Line>) {
      fun total() = 1 // def: member
    }
    fun Cart.total() = 2
    fun Cart.total(rate: Double) = 2 // def: rated
    fun List<Line>.describe() = "" // def: ofLines
    fun List<Order>.describe() = "" // def: ofOrders
    val Cart.head get() = lines.first()
    infix fun Cart.merge(other: Cart) = this // def: merge
    operator fun Cart.plus(line: Line) = this // def: plus
    //- other/Hidden.kt
    package other
    fun shop.Cart.hidden() {}
    fun shop.Cart.shown() {} // def: shown
    //- shop/Main.kt
    package shop
    import other.shown as display
    fun main(cart: Cart, orders: List<Order>, x: Missing) {
      cart.total() // calls: member
      cart.total(0.5) // calls: rated
      cart.lines.describe() // calls: ofLines
      orders.filter { true }.describe() // calls: ofOrders
      (cart merge cart).head.ship() // calls: merge, ship
      (cart + cart.head).total() // calls: plus, member
      cart.hidden() // calls: none
      cart.display() // calls: shown
      x.anything().ship() // calls: none
    }
  `));

test("an extension is linked on a library's value only where that has the extended type", () =>
  checkCalls(`
    //- Main.kt
    import vendor.Client
    import vendor.Server
    import vendor.connect
    fun Client.retry() {} // def: retry
    fun main(client: Client, server: Server) {
      client.retry() // calls: retry
      Client().retry() // calls: retry
      server.retry() // calls: none
      connect().retry() // calls: none
      missing.retry() // calls: none
    }
  `));

test("a bare name is linked to an extension only where an implicit receiver is known to have its type", () =>
  checkCalls(`
    //- Routes.kt
    import io.ktor.server.routing.Route
    import vendor.Client
    fun Route.users() {} // def: users
    fun Client.retry() {} // def: retry
    fun Client.twice() = retry() // calls: retry
    //- Main.kt
    import io.ktor.server.routing.*
    import vendor.Server
    import vendor.build
    fun Server.start() {
      retry() // calls: none
      build { users() } // calls: none
      routing { users() } // calls: users
    }
    fun main() = serve { routing { route("/a") { guarded { users() } } } } // calls: users
  `));

test("lambdas get their receivers and parameters from the function that takes them", () =>
  checkCalls(`
    //- Dsl.kt
    class Row { fun add(n: Int) {} } // def: rowAdd
    class Table {
      fun add(n: Int) {} // def: tableAdd
      fun row(name: String = "", block: Row.() -> Unit) = Row().apply(block) // def: row
    }
    fun table(block: Table.() -> Unit) = Table().also { it.block() }
    fun interface Visitor { fun visit(row: Row) }
    class Page(val rows: Map<String, Row>) {
      val first by lazy { rows.values.first() }
      fun render(visitor: Visitor) {
        table {
          add(1) // calls: tableAdd
          row { add(2) } // calls: row, rowAdd
          row { this@table.add(3) } // calls: row, tableAdd
        }
        with(first) { add(4) } // calls: rowAdd
        first.let { run { it.add(5) } } // calls: rowAdd
        for ((_, row) in rows) row.add(6) // calls: rowAdd
        rows.mapValues { (_, row) -> listOf(row) }["a"]?.forEach { it.add(7) } // calls: rowAdd
        Visitor {
          it.add(8) // calls: rowAdd
        }
      }
    }
  `));

test("constructors, companions, objects, data classes, defaults and named arguments", () =>
  checkCalls(`
    //- Money.kt
    data class Money( // def: Money
      val cents: Long, // def: cents
      val currency: String = "EUR",
    ) {
      constructor(text: String) : this(0) // def: parsed
      fun show(short: Boolean = false, vararg marks: Char) = "" // def: show
      fun show(width: Int) = "" // def: padded
      companion object {
        fun zero() = Money(0) // def: zero
        operator fun invoke(flag: Boolean) = zero() // def: invoke
      }
    }
    object Bank { fun open() = Money.zero() } // def: open
    typealias Price = Money
    enum class Coin(val worth: Money) { CENT(Money(1)) }
    fun main() {
      Money(currency = "USD", cents = 1) // calls: Money; refs: cents, app:Money.kt#Money.currency
      Money("1") // calls: parsed
      Money(true) // calls: invoke
      Price.zero().copy(cents = 2).show() // calls: zero, show
      Bank.open().show(3) // calls: open, padded
      Coin.valueOf("CENT").worth.show(true, 'a', 'b') // calls: show
      fun local() {} // def: local
      local() // calls: local
    }
  `));

test("smart casts follow conditions, early exits and when", () =>
  checkCalls(`
    //- Shapes.kt
    sealed interface Shape {
      fun area(): Int // def: area
    }
    class Square : Shape { // implements: app:Shapes.kt#Shape
      override fun area() = 1 // def: squareArea; overrides: area
      fun side() = 1 // def: side
    }
    class Holder(val shape: Shape)
    fun Shape.size() = when (this) {
      is Square -> side() // calls: side
      else -> area() // calls: area
    }
    fun measure(shape: Shape, holder: Holder) {
      if (shape is Square && shape.side() > 0) shape.area() // calls: side, squareArea
      shape.area() // calls: area
      if (holder.shape !is Square) return
      holder.shape.side() // calls: side
      require(shape is Square)
      shape.side() // calls: side
    }
  `));

test("what the grammar misreads is read as the compiler does", async () => {
  const { files } = await checkCalls(`
    //- Odd.kt
    interface Source { fun get(key: String): Box } // def: get
    class Box
    private constructor() {
      fun isOpen() = true // def: isOpen
    }
    class Cached(inner: Source) : Source by inner {
      companion object { fun clear() {} } // def: clear
    }
    fun <T> make(seed: Any): T = TODO() // def: make
    fun dynamic() = "" // def: dynamic
    context(source: Source)
    fun Source.use(box: Any) {
      val a = 1
      get("k") // calls: get
      val made = make<Box>(a) // calls: make
      if (!made.isOpen()) Cached.clear() // calls: isOpen, clear
      val pair = a to make<Box>(a).isOpen() // calls: make, isOpen
      val text = $$"$a $\${dynamic()}" // calls: dynamic
      when (box) {
        is Box if box.isOpen() -> 1 // calls: isOpen
      }
    }
  `);
  expect(files.get("Odd.kt").problem).toBeNull();
});

test("calls run both ways between Kotlin and Java", () =>
  checkCalls(`
    //- shop/Stock.java
    package shop;
    public class Stock {
      private Item top;
      public Item getTop() { return top; } // def: getTop
      public void setTop(Item top) {} // def: setTop
      public static Stock of(int size) { return null; } // def: ofInt
      public static Stock of(String name) { return null; } // def: ofName
      public void each(java.util.function.Consumer<Item> action) {}
      public void count(int n) {} // def: count
      void use(java.util.List<Item> items) {
        new Item("a").getName(); // calls: Item, name
        Item.parse("a").setPrice(1); // calls: parse, price
        Item.Companion.none().sell(); // calls: none_, sell
        Registry.INSTANCE.find(1).sell(2); // calls: find, sell
        ItemKt.cheapest(items).sell(); // calls: cheapest, sell
      }
    }
    //- shop/Item.kt
    package shop
    class Item( // def: Item
      val name: String, // def: name
    ) {
      var price = 0 // def: price
      @JvmOverloads fun sell(count: Int = 1) {} // def: sell
      companion object {
        @JvmStatic fun parse(text: String): Item = TODO() // def: parse
        fun none(): Item = TODO() // def: none_
      }
    }
    object Registry { fun find(id: Int): Item = TODO() } // def: find
    fun List<Item>.cheapest() = first() // def: cheapest
    class Shelf : Stock() {
      override fun count(n: Int) {} // overrides: count
      fun fill() {
        Stock.of(1).top.sell() // calls: ofInt, sell; refs: getTop, app:shop/Stock.java#Stock
        of("a").each { it.sell() } // calls: ofName, sell, app:shop/Stock.java#Stock.each(Consumer)
        top = top // refs: setTop, getTop
      }
    }
  `));

test("common code reaches the expect declaration, and a platform its own actual one", () =>
  checkCalls(`
    //- src/commonMain/kotlin/Clock.kt
    expect fun now(): Long // def: expected
    fun later() = now() // calls: expected
    //- src/jsMain/kotlin/Clock.js.kt
    actual fun now() = 1L // overrides: expected
    //- src/jvmMain/kotlin/Clock.jvm.kt
    actual fun now() = 2L // def: jvm; overrides: expected
    //- src/jvmTest/kotlin/ClockTest.kt
    fun check() = now() // calls: jvm
  `));

test("a lambda fits only a function, a string keeps its type, and an unknown value proves no extension", () =>
  checkCalls(`
    //- Text.kt
    fun take(items: List<Int>) {}
    fun take(make: () -> Int) {} // def: make
    fun open(path: String) {} // def: path
    fun open(size: Int) {}
    class Box { fun find() {} }
    fun Int.find() {}
    fun main(root: String, prices: Map<String, Box>) {
      take { 1 } // calls: make
      open(root.drop(1) + "/a") // calls: path
      prices.filter { true }.values.first().find() // calls: app:Text.kt#Box.find()
      missing().find() // calls: none
    }
  `));

test("delegates, coroutines and properties that hold extensions carry types", () =>
  checkCalls(`
    //- Options.kt
    import kotlin.properties.ReadOnlyProperty
    import kotlinx.coroutines.*
    @DslMarker
    annotation class Marked // def: Marked
    @Suppress("a") fun flag() = Flag() // def: flag
    class Value { fun show() {} } // def: show
    class Flag { operator fun provideDelegate(owner: Any, property: Any): ReadOnlyProperty<Any, Value> = TODO() }
    @Marked // refs: Marked
    class Command(
      val convert: String.() -> Value, // def: convert
    ) {
      val verbose by flag()
      var inline = false
      suspend fun start() {
        inline = true
        verbose.show() // calls: show
        "a".convert().show() // calls: convert, show
        withContext(Dispatchers.IO) { async { verbose }.await() }.show() // calls: show
        flag() // calls: flag
      }
    }
  `));
