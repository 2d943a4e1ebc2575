import { expect, test } from "vitest";
import { analyse, memoryTree } from "../../../../test/support/analyse.js";
import { readCargoPackages } from "./manifests.js";
import { ecosystem } from "./profile/ecosystem.js";

const SHOP = `//! A shop.

/// What is bought.
#[derive(Debug)]
pub struct Cart { pub(crate) items: Vec<u8> }
pub enum Kind { Gift(u8) }
pub trait Priced { fn price(&self) -> u32; fn tax(&self) {} }
impl Cart { pub async fn new(mut size: usize) -> Self { todo!() } }
impl std::fmt::Display for Cart { fn fmt(&self) {} }
macro_rules! case { (not, $name:ident) => { #[test] fn $name() {} } }
mod tests {
    #[tokio::test]
    async fn r#loop() {}
    case!(not, empty);
}
`;

test("symbols have their kinds, owners, docs and contracts, whatever the line ends", async () => {
  const { symbols } = await analyse({ "src/lib.rs": SHOP });
  expect(
    symbols.map(({ id, kind, contract }) => `${kind} ${id.split("#")[1]} ${contract.visibility}`).slice(1),
  ).toEqual([
    "CLASS Cart public",
    "FIELD Cart.items package",
    "ENUM Kind public",
    "FIELD Kind.Gift public",
    "INTERFACE Priced public",
    "METHOD Priced.price public",
    "METHOD Priced.tax public",
    "METHOD Cart.new public",
    "METHOD Cart.fmt(Display) public",
    "FUNCTION case private",
    "NAMESPACE tests private",
    "TEST tests.loop private",
    "TEST tests.empty private",
  ]);
  const named = (name) => symbols.find((symbol) => symbol.name === name);
  expect(symbols[0].doc).toBe("A shop.");
  expect(named("Cart")).toMatchObject({
    doc: "What is bought.",
    docLine: 3,
    startLine: 4,
    signature: "pub struct Cart",
  });
  expect(named("new")).toMatchObject({
    parent: "app:src/lib.rs#Cart",
    signature: "pub async fn new(mut size: usize) -> Self",
    modifiers: ["async", "static"],
    overloads: [[{ name: "size", type: "usize" }]],
    contract: { result: "Self" },
  });
  expect([named("price"), named("tax")].map(({ contract }) => contract.required)).toEqual([true, false]);
  expect((await analyse({ "src/lib.rs": SHOP.replaceAll("\n", "\r\n") })).symbols).toEqual(symbols);
});

test("a use of another crate is external, with a file when that crate is indexed", async () => {
  const tree = memoryTree(
    `
    //- core/Cargo.toml
    package = { name = "shop-core" }
    //- core/src/lib.rs
    mod cart;
    pub use cart::Cart;
    //- core/src/cart.rs
    pub struct Cart;
    impl Cart { pub fn new() -> Self { Cart } pub fn total(&self) {} }
  `,
    "lib",
  );
  const { edges } = await analyse(
    `
    //- Cargo.toml
    package = { name = "app" }
    dependencies = { shop-core = "1", re = { package = "regex", version = "1" } }
    //- src/main.rs
    fn main() { shop_core::Cart::new().total(); re::Regex::new("a").unwrap().find(); Vec::new().len(); gone::f(); }
  `,
    { dependencies: [{ tree, provides: (await readCargoPackages(tree)).provides }] },
  );
  expect(edges.filter(({ kind }) => kind === "CALLS").map(({ to }) => to)).toEqual([
    "builtin:std:#vec.Vec.len",
    "builtin:std:#vec.Vec.new",
    "cargo:regex:#Regex.find",
    "cargo:regex:#Regex.new",
    "cargo:regex:#Regex.unwrap",
    "cargo:shop-core:src/cart.rs#Cart.new",
    "cargo:shop-core:src/cart.rs#Cart.total",
    "f",
  ]);
});

test("a manifest inherits from its workspace, and a broken one is a problem of its own", async () => {
  const { provides, needs, problems } = await readCargoPackages(
    memoryTree(`
    //- Cargo.toml
    workspace = { package = { version = "2.1.0" }, dependencies = { serde = "1.0" } }
    //- a/Cargo.toml
    package = { name = "a", version.workspace = true }
    lib = { path = "a.rs" }
    [target.'cfg(unix)'.dev-dependencies]
    serde.workspace = true
    //- b/Cargo.toml
    [package
  `),
  );
  expect(provides).toEqual([{ ecosystem: "cargo", name: "a", version: "2.1.0", root: "a", entries: ["a/a.rs"] }]);
  expect(needs).toEqual([{ ecosystem: "cargo", manifest: "a/Cargo.toml", name: "serde", range: "1.0" }]);
  expect([...problems].map(([path, { code }]) => `${path} ${code}`)).toEqual(["b/Cargo.toml BAD_MANIFEST"]);
});

test("a requirement is read as Cargo reads it", () => {
  const allowed = (range) =>
    ["0.3.1", "0.4.0", "1.2.3", "1.9.0", "2.0.0"].filter((it) => !ecosystem.excludes(range, it));
  expect(["1.2", "0.3", "~1.2", "=1.2.3", "1.*", ">0.3, <=1.2"].map((range) => allowed(range).join(" "))).toEqual([
    "1.2.3 1.9.0",
    "0.3.1",
    "1.2.3",
    "1.2.3",
    "1.2.3 1.9.0",
    "0.4.0 1.2.3",
  ]);
});
