import { expect, test } from "vitest";
import { checkCalls } from "../../../../test/support/analyse.js";

test("paths lead through modules, re-exports, globs and the crates of a workspace", () =>
  checkCalls(`
    //- Cargo.toml
    workspace = { members = ["app", "money"], dependencies = { cash = { path = "money", package = "money-lib" } } }
    //- money/Cargo.toml
    package = { name = "money-lib" }
    //- money/src/lib.rs
    mod round;
    #[path = "odd/place.rs"]
    pub mod tax;
    pub use self::round::{half_up as round, *};
    //- money/src/round.rs
    mod deep;
    pub fn half_up() { deep::floor() } // def: half; calls: floor
    fn hidden() {}
    //- money/src/round/deep.rs
    use super::*;
    pub fn floor() {} // def: floor
    fn other() { crate::tax::rate() } // calls: rate
    //- money/src/odd/place.rs
    pub fn rate() {} // def: rate
    //- app/Cargo.toml
    package = { name = "app" }
    dependencies = { cash = { workspace = true } }
    //- app/src/main.rs
    use cash::{tax::{self}, *};
    fn tax() {} // def: own
    fn main() {
        round(); // calls: half
        half_up(); // calls: half
        hidden(); // calls: none
        tax::rate(); // calls: rate
        tax(); // calls: own
        { use cash::tax::rate as tax; tax(); } // calls: rate
        let tax = || 1; // def: local
        tax(); // calls: local
    }
  `));

test("a method is the impl's on a concrete type, and the trait's on a generic one", () =>
  checkCalls(`
    //- src/lib.rs
    use std::{ops::Deref, sync::{Arc, Mutex}};
    trait Shape: Sized {
        type Unit: Shape;
        fn area(&self) -> Self::Unit; // def: area
        fn twice(&self) { self.area(); } // def: twice; calls: area
    }
    trait Named { fn name(&self) {} } // def: name
    impl<T: Shape> Named for T {}
    #[derive(Default)]
    struct Square;
    impl Square { fn side(&self) {} } // def: side
    impl Shape for Square { // implements: app:src/lib.rs#Shape
        type Unit = Square;
        fn area(&self) -> Square { Square } // def: square; overrides: area
    }
    struct Frame(Arc<Mutex<Square>>, Square);
    impl Deref for Frame { type Target = Square; fn deref(&self) -> &Square { &self.1 } }
    impl From<u8> for Frame { fn from(_: u8) -> Self { todo!() } } // def: byte
    impl From<&str> for Frame { fn from(_: &str) -> Self { todo!() } } // def: text
    impl From<&u8> for Square { fn from(_: &u8) -> Self { todo!() } } // def: borrowed
    impl From<u8> for Square { fn from(_: u8) -> Self { todo!() } }
    impl std::hash::Hash for Square { fn hash(&self) {} } // def: hash
    fn run<S>(frame: Frame, any: S, boxed: Box<dyn Shape<Unit = Square>>, text: String) where S: Shape {
        frame.area(); // calls: square
        frame.0.lock().unwrap().twice(); // calls: twice
        any.area().twice(); // calls: area, twice
        boxed.area().side(); // calls: area, side
        Shape::area(&Square); // calls: square
        <Square as Shape>::area(&Square::default()).name(); // calls: square, name
        text.name(); // calls: none
        Frame::from("a").side(); // calls: text, side
        Square::from(&1); // calls: borrowed
        std::hash::Hash::hash(&Square); // calls: hash
        Frame::from(1); // calls: byte
        Frame::from(unknown()); // calls: none
    }
  `));

test("types pass through results, closures, iterators, patterns and futures", () =>
  checkCalls(`
    //- Cargo.toml
    package = { name = "app" }
    dependencies = { anyhow = "1" }
    //- src/lib.rs
    use anyhow::Context;
    use std::collections::HashMap;
    struct Job { parts: Vec<Part> }
    struct Part;
    enum Event { Done(u8, Job), Failed { part: Part } }
    impl Job { fn run(&self) -> Option<Part> { None } } // def: run
    impl Part { fn run(&self) {} } // def: part
    impl Default for Job { fn default() -> Self { todo!() } } // def: default
    async fn load() -> anyhow::Result<Job> { Ok(Default::default()) } // def: load; calls: default
    fn each<T, F: FnMut(&T)>(items: &[T], f: F) {} // def: each
    async fn main(jobs: HashMap<String, Job>, event: Event) -> anyhow::Result<()> {
        load().await?.run().context("none")?.run(); // calls: load, run, part
        let parts: Vec<_> = jobs.values().filter_map(Job::run).collect();
        parts[0].run(); // calls: part
        each(&parts, |it| it.run()); // calls: each, part
        for (_, (_, job)) in jobs.iter().enumerate() { job.parts.iter().for_each(|it| it.run()); } // calls: part
        let mut later = Vec::new();
        later.push(Part);
        while let Some(it) = later.pop() { it.run(); } // calls: part
        match event {
            Event::Done(.., job) if job.run().is_some() => {} // calls: run
            Event::Failed { part } => part.run(), // calls: part
        }
    }
  `));

test("calls are found in the arguments and the bodies of macros", () =>
  checkCalls(`
    //- src/lib.rs
    #[macro_use]
    mod macros;
    pub struct Job;
    impl Job { pub fn id(&self) -> Option<u8> { None } } // def: id
    lazy_static! { static ref FIRST: Job = Job; }
    wrapped! {
        fn inside() {} // def: inside
    }
    const LIMIT: u8 = 1; // def: limit
    struct Options {
        #[arg(short, default_value_t = LIMIT)] // refs: limit
        #[serde(default = "crate::inside", rename = "main")] // refs: inside
        size: u8,
    }
    fn main(job: Job) {
        assert_eq!(vec![job; 2].iter().map(|it| it.id()).count(), 2, "no"); // calls: id
        json!({ "ids": [FIRST.id()], "more": null }); // calls: id
        info!(target: "app", id = ?job.id(), "done"); // calls: id
        matches!(Some(job), Some(it) if it.id().is_some()); // calls: id
        println!("{LIMIT}"); // refs: limit
        quote! { inside() }; // calls: none
        every!(inside()); // calls: every, inside
    }
    //- src/macros.rs
    macro_rules! every { // def: every
        ($($step:expr),*) => { $( $step; $crate::Job.id(); )* }; // calls: id
    }
  `));

test("a call reaches each cfg variant", () =>
  checkCalls(`
    //- src/lib.rs
    #[cfg(windows)]
    mod sys { pub fn open() {} } // def: windows
    #[cfg(not(windows))]
    mod sys { pub fn open() -> super::File { super::File } } // def: unix
    pub struct File;
    impl File { fn close(self) {} } // def: close
    fn main() { sys::open().close() } // calls: windows, unix, close
  `));

test("a trait that a macro implements may hold for any type, and a macro sees the locals before it", () =>
  checkCalls(`
    //- Cargo.toml
    [package]
    name = "app"
    //- src/lib.rs
    use std::ops::{Range, RangeInclusive};
    trait Integer {}
    macro_rules! integer { ($t:ty) => { impl Integer for $t {} }; }
    integer!(usize);
    trait Split { fn split(self); }
    impl<T: Integer> Split for Range<T> { fn split(self) {} } // def: open
    impl<T: Integer> Split for RangeInclusive<T> { fn split(self) {} } // def: closed
    fn run(n: usize) {
        (0..n).split(); // calls: open
        let all = 0..=n;
        macro_rules! again { () => { all.split() }; } // calls: closed
    }
  `));

test("a borrowed variable may be called raw", async () => {
  const { files } = await checkCalls(`
    //- Cargo.toml
    [package]
    name = "app"
    //- src/lib.rs
    struct Text;
    impl Text { fn trim(&self) {} } // def: trim
    fn clean(text: &Text) {} // def: clean
    fn run(raw: Text) {
        clean(&raw); // calls: clean
        (&raw).trim(); // calls: trim
        let pointer = &raw const raw;
    }
  `);
  expect(files.get("src/lib.rs")!.problem).toBeNull();
});
