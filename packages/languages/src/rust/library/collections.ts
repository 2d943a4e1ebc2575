import { fns, items, iterator, list, map, set } from "./signatures.js";

const MAP_PARTS = `
  pub enum Entry<K, V> { Occupied(OccupiedEntry<K, V>), Vacant(VacantEntry<K, V>) }
  pub struct OccupiedEntry<K, V>; pub struct VacantEntry<K, V>;
  impl<K, V> Entry<K, V> {
    pub fn or_default(self) -> V; pub fn or_insert(self, value: V) -> V; pub fn or_insert_with(self, f: impl Fn() -> V) -> V;
    pub fn and_modify(self, f: impl Fn(V)) -> Self;
  }
  impl<K, V> OccupiedEntry<K, V> { ${fns("get get_mut into_mut remove insert", "(self) -> V")} pub fn key(self) -> K; }
  impl<K, V> VacantEntry<K, V> { pub fn insert(self, value: V) -> V; pub fn key(self) -> K; }
  ${["Iter", "IterMut", "IntoIter"].map((name) => iterator(name, "K, V", "(K, V)")).join(" ")}
  ${iterator("Keys", "K, V", "K")} ${iterator("Values", "K, V", "V")}`;

/** Slices, strings and the collections. */
export const COLLECTIONS = `
impl<T> IntoIterator for [T] { type Item = T; type IntoIter = ${items("T")}; }
impl<T> IntoIterator for [T; 0] { type Item = T; type IntoIter = ${items("T")}; }
impl<T> Deref for [T; 0] { type Target = [T]; }
impl<T> [T] {
  ${fns("iter iter_mut", "(self) -> crate::slice::Iter<T>")} ${fns("to_vec to_owned into_vec repeat", "(self) -> Vec<T>")}
  ${fns("first last first_mut last_mut", "(self) -> Option<T>")} pub fn len(self) -> usize; pub fn is_empty(self) -> bool;
  ${fns("get get_mut", "<I>(self, index: I) -> Option<T>")} ${fns("as_slice as_ref", "(self) -> Self")}
  ${fns("split_first split_last", "(self) -> Option<(T, [T])>")} ${fns("split_at split_at_mut", "(self) -> ([T], [T])")}
  ${fns("chunks chunks_mut chunks_exact windows", `(self) -> ${items("[T]")}`)} pub fn split(self, f: impl Fn(T)) -> ${items("[T]")};
  ${fns("sort_by sort_unstable_by is_sorted_by", "(self, f: impl Fn(T, T))")} pub fn map<U>(self, f: impl Fn(T) -> U) -> [U];
  ${fns("sort_by_key sort_unstable_by_key sort_by_cached_key binary_search_by partition_point", "(self, f: impl Fn(T))")}
  pub fn binary_search_by_key<K>(self, key: K, f: impl Fn(T));
}
pub mod slice { ${iterator("Iter", "T", "T")} ${iterator("IterMut", "T", "T")} pub fn from_ref<T>(value: T) -> [T]; }
pub mod vec { ${list("Vec")} ${iterator("IntoIter", "T", "T")} ${iterator("Drain", "T", "T")} }
impl str {
  pub fn parse<F>(self) -> Result<F, <F as crate::str::FromStr>::Err>; pub fn len(self) -> usize; pub fn as_bytes(self) -> [u8];
  ${fns("to_owned replace to_lowercase to_uppercase repeat", "(self) -> String")}
  ${fns("trim trim_start trim_end trim_matches trim_start_matches trim_end_matches", "(self) -> str")}
  ${fns("strip_prefix strip_suffix get", "(self) -> Option<str>")} ${fns("split_once rsplit_once", "(self) -> Option<(str, str)>")}
  ${fns("lines split splitn rsplit split_whitespace split_terminator", `(self) -> ${items("str")}`)}
  ${fns("is_empty contains starts_with ends_with", "(self) -> bool")} ${fns("find rfind", "(self) -> Option<usize>")}
  pub fn chars(self) -> ${items("char")}; pub fn bytes(self) -> ${items("u8")}; pub fn char_indices(self) -> ${items("(usize, char)")};
}
pub mod str {
  pub trait FromStr { type Err; fn from_str(text: str) -> Result<Self, Self::Err>; }
  pub fn from_utf8() -> Result<str, _>;
}
pub mod string {
  pub trait ToString { fn to_string(self) -> String; } impl<T> ToString for T {}
  pub struct String; impl Deref for String { type Target = str; }
  impl String {
    ${fns("new with_capacity", "() -> Self")} pub fn from_utf8() -> Result<Self, _>; pub fn from_utf8_lossy() -> Cow<str>;
    pub fn as_str(self) -> str; pub fn into_bytes(self) -> Vec<u8>; ${fns("push push_str", "(self)")}
  }
  impl From<str> for String {}
}
pub mod collections {
  ${["VecDeque", "BinaryHeap", "LinkedList"].map(list).join(" ")}
  ${map("HashMap")} ${map("BTreeMap")} ${set("HashSet")} ${set("BTreeSet")}
  pub mod hash_map { pub use super::HashMap; ${MAP_PARTS} }
  pub mod btree_map { pub use super::{BTreeMap, hash_map::*}; }
}`;
