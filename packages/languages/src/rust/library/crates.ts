import { fns, items, list, locks, map, once, set } from "./signatures.js";

const contextOf = (trait: string, names: string): string => {
  const methods = fns(names, "(self) -> Result<T, _>");
  return `pub trait ${trait}<T> { ${methods} }
    impl<T, E> ${trait}<T> for Result<T, E> {} impl<T> ${trait}<T> for Option<T> {}`;
};

const later = (type: string): string => `impl Future<Output = ${type}>`;

const HASHED = `${map("HashMap")} ${set("HashSet")}`;
const aliased = (prefix: string): string =>
  `pub use std::collections::{HashMap as ${prefix}HashMap, HashSet as ${prefix}HashSet};`;

const receiver = (name: string, result: string): string =>
  `pub struct ${name}<T>; impl<T> ${name}<T> { pub fn recv(self) -> ${result}; pub fn try_recv(self) -> Result<T, _>; }`;

const CHANNEL = `pub struct Sender<T>; ${fns("bounded unbounded", "<T>() -> (Sender<T>, Receiver<T>)")}
  ${receiver("Receiver", "Result<T, _>")}
  impl<T> IntoIterator for Receiver<T> { type Item = T; type IntoIter = ${items("T")}; }
  impl<T> Receiver<T> { pub fn recv_timeout(self) -> Result<T, _>; ${fns("iter try_iter", `(self) -> ${items("T")}`)} }`;

const DESERIALISE = fns("from_str from_slice from_reader from_value", "<T>() -> Result<T, _>");

/** By package name: common crates whose containers and adapters stand between a repository's own types. */
export const CRATES: Readonly<Record<string, string>> = {
  anyhow: contextOf("Context", "context with_context"),
  eyre: contextOf("WrapErr", "wrap_err wrap_err_with"),
  once_cell: `pub mod sync { ${once("OnceCell", "Lazy")} } pub mod unsync { pub use super::sync::*; }`,
  parking_lot: locks((guard) => guard),
  indexmap: `${map("IndexMap")} ${set("IndexSet")}`,
  hashbrown: HASHED,
  "rustc-hash": aliased("Fx"),
  fnv: aliased("Fnv"),
  arrayvec: list("ArrayVec"),
  smallvec: "pub struct SmallVec<A>; impl<T> Deref for SmallVec<[T]> { type Target = Vec<T>; }",
  "crossbeam-channel": CHANNEL,
  clap: `pub trait Parser { ${fns("parse parse_from", "() -> Self")} ${fns("try_parse try_parse_from", "() -> Result<Self, _>")} }`,
  structopt: `pub trait StructOpt { ${fns("from_args from_iter", "() -> Self")} }`,
  serde_json: DESERIALISE,
  toml: DESERIALISE,
  itertools: `pub trait Itertools: Iterator {
      ${fns("sorted unique dedup", `(self) -> ${items("Self::Item")}`)} fn collect_vec(self) -> Vec<Self::Item>;
      ${fns("sorted_by_key unique_by", `(self, f: impl Fn(Self::Item)) -> ${items("Self::Item")}`)}
      fn sorted_by(self, f: impl Fn(Self::Item, Self::Item)) -> ${items("Self::Item")};
    }
    impl<I: Iterator> Itertools for I {}`,
  rayon: `pub mod prelude {
      pub trait IntoParallelIterator: IntoIterator { ${fns("par_iter par_iter_mut into_par_iter", `(self) -> ${items("Self::Item")}`)} }
      impl<I: IntoIterator> IntoParallelIterator for I {}
    }`,
  tokio: `pub fn spawn<T>(task: ${later("T")}) -> ${later("Result<T, _>")};
    pub mod time { pub fn timeout<D, T>(limit: D, task: ${later("T")}) -> ${later("Result<T, _>")}; }
    pub mod task { pub use super::spawn; pub fn spawn_blocking<T>(f: impl Fn() -> T) -> ${later("Result<T, _>")}; }
    pub mod sync {
      ${locks(later)}
      pub mod mpsc { ${receiver("Receiver", later("Option<T>"))} ${receiver("UnboundedReceiver", later("Option<T>"))} }
    }`,
};
