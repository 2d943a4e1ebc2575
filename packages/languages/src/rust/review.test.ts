import { expect, test } from "vitest";
import { indexProject } from "../../../../test/support/indexed.js";
import { brokenLines, markedLines, planOf, reviewOf } from "../../../../test/support/review.js";

test("a review finds the uses that no longer compile, and the tests to run", async () => {
  const { review, head, close } = await reviewOf(`
    //- Cargo.toml
    package = { name = "shop" }
    //- src/lib.rs
    pub mod cart;
    mod prices;
    use cart::{Cart, Kind};
    pub fn run(cart: Cart) {
        cart.total(); // broken
        Cart::add(&cart, 1); // broken
        cart.clear(); // broken
        let _ = Kind::Gift; // broken
        let _ = Cart::default();
    }
    #[cfg(test)]
    mod tests {
        #[test]
        fn runs() { super::run(Default::default()) }
        #[test]
        fn unrelated() {}
    }
    //- src/cart.rs
    +| #[derive(Default)]
    pub struct Cart;
    pub struct Bag;
    pub struct Tin;
    -| impl Default for Cart { fn default() -> Self { Cart } }
    pub enum Kind {
    -|     Gift,
        Plain,
    }
    impl Cart {
    -|     pub fn total(&self) -> u32 { 0 }
    -|     pub fn add(&self, n: u32) {}
    +|     pub fn add(&self, n: u32, times: u32) {}
    -|     pub fn clear(&self) {}
    +|     fn clear(&self) {}
    }
    //- src/prices.rs
    use crate::cart::*;
    pub trait Priced {
        fn price(&self);
    +|     fn tax(&self);
    }
    impl Priced for Cart {
        fn price(&self) {}
    +|     fn tax(&self) {}
    }
    impl Priced for Bag {
        fn price(&self) {} // broken
    }
    impl Priced for Tin {
        fn price(&self) {}
        taxed!();
    }
  `);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
  expect(review.commands.map(({ command }) => command)).toEqual(["cargo test -- tests::runs"]);
  await close();
});

test("a rename spells out shorthands, and follows a trait's method into its impls and macros", async () => {
  const indexed = await indexProject(`
    //- src/lib.rs
    pub struct Cart { size: u8 }
    trait Sum { fn sum(&self) -> u8; }
    impl Sum for Cart { fn sum(&self) -> u8 { let Cart { size } = self; *size } }
    fn make(size: u8) -> Cart { assert_eq!(Cart { size }.sum(), 1); Cart { size: 2 } }
    fn eq_byte() {}
    compare! { eq_byte[u8] eq_word[u16 i16] }
  `);
  const { possibleUses } = await planOf(indexed, "eq_byte", { action: "RENAME", to: "same" });
  expect(possibleUses.map(({ site }) => site.line)).toEqual([6]);
  const added = async (target, to) =>
    (await planOf(indexed, target, { action: "RENAME", to })).patches[0].patch
      .split("\n")
      .filter((line) => /^\+[^+]/.test(line));
  expect(await added("Cart.size", "count")).toEqual([
    "+pub struct Cart { count: u8 }",
    "+impl Sum for Cart { fn sum(&self) -> u8 { let Cart { count: size } = self; *size } }",
    "+fn make(size: u8) -> Cart { assert_eq!(Cart { count: size }.sum(), 1); Cart { count: 2 } }",
  ]);
  expect((await added("Sum.sum", "total")).join().match(/\btotal\(/g)).toHaveLength(3);
  await indexed.close();
});

test("a method that leaves the impl of a library's trait may have a default there", async () => {
  const { review, close } = await reviewOf(`
    //- Cargo.toml
    [package]
    name = "app"
    [dependencies]
    vendor = "1"
    //- src/lib.rs
    pub struct Exec;
    impl vendor::Args for Exec {
    -|     fn augment(n: u8) -> u8 { n }
        fn update(n: u8) -> u8 { Self::augment(n) }
    }
  `);
  expect(review.broken.map(({ certainty }) => certainty)).toEqual(["POSSIBLE"]);
  await close();
});
