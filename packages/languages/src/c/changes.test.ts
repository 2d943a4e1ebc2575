import { expect, test } from "vitest";
import { indexProject } from "../../../../test/support/indexed.js";
import { brokenLines, markedLines, planOf, reviewOf } from "../../../../test/support/review.js";

test("a review finds the uses that no longer compile, and no others", async () => {
  const { review, head } = await reviewOf(`
    //- CMakeLists.txt
    project(shop)
    //- cart.h
    struct Store {
    -|   virtual void save() = 0;
    +|   virtual void store() = 0;
    };
    class Cart {
     public:
    -|   int total();
    +|   int total(int tax = 0);
    -|   void add(int n);
    +|   void add(int n, int size);
    -|   void clear();
    };
    //- cart.cc
    #include "cart.h"
    -| int Cart::total() { return 0; }
    +| int Cart::total(int tax) { return tax; }
    -| void Cart::add(int n) {}
    +| void Cart::add(int n, int size) {}
    -| void Cart::clear() {}
    static void show(int) {}
    +| static void show(const char*) {}
    void print() { show(library::count()); }
    //- till.h
    -| int ring(void);
    +| int ring(int n);
    int moved(void);
    //- till.c
    #include "till.h"
    -| int ring(void) { return 0; }
    +| int ring(int n) { return n; }
    -| int moved(void) { return 1; }
    int twice(void) { return ring() + 1; } // broken
    int once(void) { return moved(); }
    //- moved.c
    +| #include "till.h"
    +| int moved(void) { return 1; }
    //- cart_test.cc
    #include <gtest/gtest.h>
    #include "cart.h"
    struct Disk : Store { // broken
      void save() override {} // broken
    };
    TEST(CartTest, Adds) {
      Cart* cart = new Cart;
      cart->total();
      cart->add(1); // broken
      cart->clear(); // broken
    }
    TEST(CartTest, Other) {}
  `);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
  expect(review.commands.map(({ command }) => command)).toEqual([
    "cmake --build build",
    "cmake -E env GTEST_FILTER=CartTest.Adds ctest --test-dir build --output-on-failure",
  ]);
});

test("a rename reaches prototypes, overrides, constructors and the bodies of macros", async () => {
  const app = await indexProject(`
    //- cart.h
    class Cart;
    class Cart {
     public:
      Cart();
      ~Cart();
      virtual int total();
    };
    struct Gift : Cart { int total() override; };
    #define NEW_CART new Cart()
    //- cart.cc
    #include "cart.h"
    Cart::Cart() {}
    Cart::~Cart() {}
    int Cart::total() { return 0; }
    int Gift::total() { return Cart().total(); }
    int total() { return 0; }
  `);
  const placesOf = async (target: string) =>
    (await planOf(app, target, { action: "RENAME", to: "Other" })).sites
      .map(({ site }) => `${site.path}:${site.line}`)
      .join(" ");
  expect(await placesOf("Cart.total")).toBe("cart.cc:4 cart.cc:5 cart.cc:5 cart.h:6 cart.h:8");
  expect(await placesOf("Cart")).toBe(
    "cart.cc:2 cart.cc:2 cart.cc:3 cart.cc:3 cart.cc:4 cart.cc:5 cart.h:1 cart.h:2 cart.h:4 cart.h:5 cart.h:8 cart.h:9",
  );
});
