import { fns, items, iterator } from "./signatures.js";

const SAME = items("Self::Item");

/** An adapter gives an `impl Iterator`, which keeps only the type of its items. */
export const ITERATORS = `
pub mod iter {
  pub trait Iterator {
    type Item;
    ${fns("next next_back last nth min max", "(self) -> Option<Self::Item>")} pub fn count(self) -> usize;
    ${fns("rev skip take step_by cloned copied fuse cycle", `(self) -> ${SAME}`)} pub fn by_ref(self) -> Self;
    pub fn peekable(self) -> Peekable<Self>; pub fn enumerate(self) -> ${items("(usize, Self::Item)")};
    ${fns("filter skip_while take_while inspect", `(self, f: impl Fn(Self::Item)) -> ${SAME}`)}
    pub fn map<B>(self, f: impl Fn(Self::Item) -> B) -> ${items("B")};
    ${fns("filter_map map_while", `<B>(self, f: impl Fn(Self::Item) -> Option<B>) -> ${items("B")}`)}
    pub fn flat_map<U>(self, f: impl Fn(Self::Item) -> U) -> ${items("<U as IntoIterator>::Item")};
    pub fn flatten(self) -> ${items("<Self::Item as IntoIterator>::Item")};
    pub fn chain<U>(self, other: U) -> ${SAME};
    pub fn zip<U>(self, other: U) -> ${items("(Self::Item, <U as IntoIterator>::Item)")};
    pub fn scan<S, B>(self, state: S, f: impl Fn(S, Self::Item) -> Option<B>) -> ${items("B")};
    pub fn collect<B: FromIterator<Self::Item>>(self) -> B; ${fns("sum product", "<S>(self) -> S")}
    pub fn partition(self, f: impl Fn(Self::Item)) -> (Vec<Self::Item>, Vec<Self::Item>);
    ${fns("any all", "(self, f: impl Fn(Self::Item)) -> bool")} pub fn for_each(self, f: impl Fn(Self::Item));
    pub fn try_for_each<R>(self, f: impl Fn(Self::Item) -> R) -> R;
    ${fns("position rposition", "(self, f: impl Fn(Self::Item)) -> Option<usize>")}
    ${fns("find rfind min_by_key max_by_key", "(self, f: impl Fn(Self::Item)) -> Option<Self::Item>")}
    ${fns("min_by max_by reduce", "(self, f: impl Fn(Self::Item, Self::Item)) -> Option<Self::Item>")}
    pub fn find_map<B>(self, f: impl Fn(Self::Item) -> Option<B>) -> Option<B>;
    ${fns("fold rfold", "<B>(self, start: B, f: impl Fn(B, Self::Item) -> B) -> B")}
    pub fn try_fold<B, R>(self, start: B, f: impl Fn(B, Self::Item) -> R) -> R;
  }
  pub trait DoubleEndedIterator: Iterator {}
  pub trait ExactSizeIterator: Iterator { fn len(self) -> usize; }
  pub trait IntoIterator {
    type Item; type IntoIter: Iterator<Item = Self::Item>; fn into_iter(self) -> ${SAME};
  }
  impl<I: Iterator> IntoIterator for I { type Item = <I as Iterator>::Item; type IntoIter = I; fn into_iter(self) -> I; }
  pub trait FromIterator<A> { fn from_iter(items: impl IntoIterator<Item = A>) -> Self; }
  pub trait Extend<A> { fn extend(self, items: impl IntoIterator<Item = A>); }
  ${["Peekable", "Rev", "Fuse", "Skip", "Take", "Cloned", "Copied"].map((name) => iterator(name, "I", "I::Item")).join(" ")}
  ${iterator("Enumerate", "I", "(usize, I::Item)")}
  impl<I> Peekable<I> {
    ${fns("peek peek_mut next_if_eq", "(self) -> Option<I::Item>")} pub fn next_if(self, f: impl Fn(I::Item)) -> Option<I::Item>;
  }
  ${fns("once repeat repeat_n", `<T>(value: T) -> ${items("T")}`)} pub fn empty<T>() -> ${items("T")};
  pub fn repeat_with<T>(f: impl Fn() -> T) -> ${items("T")}; pub fn from_fn<T>(f: impl Fn() -> Option<T>) -> ${items("T")};
  pub fn successors<T>(first: Option<T>, f: impl Fn(T) -> Option<T>) -> ${items("T")};
  pub fn zip<A, B>(a: A, b: B) -> ${items("(<A as IntoIterator>::Item, <B as IntoIterator>::Item)")};
}`;
