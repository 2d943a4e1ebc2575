import { fns, iterator } from "./signatures.js";

const operator = (name: string): string =>
  `pub trait ${name}<R> { type Output; fn ${name.toLowerCase()}(self, other: R) -> Self::Output; }`;

/** `Clone` and `ToString` are given to every type, since nearly all types derive or implement them. */
export const TRAITS = `
pub mod marker {}
pub mod clone { pub trait Clone { fn clone(self) -> Self; } impl<T> Clone for T {} }
pub mod default { pub trait Default { fn default() -> Self; } }
pub mod convert {
  pub trait From<T> { fn from(value: T) -> Self; }
  pub trait TryFrom<T> { type Error; fn try_from(value: T) -> Result<Self, Self::Error>; }
  pub trait Into<T> { fn into(self) -> T; } impl<T, U> Into<U> for T {}
  pub trait TryInto<T> { fn try_into(self) -> Result<T, _>; } impl<T, U> TryInto<U> for T {}
  pub trait AsRef<T> { fn as_ref(self) -> T; }
  pub trait AsMut<T> { fn as_mut(self) -> T; }
}
pub mod borrow {
  pub trait Borrow<T> { fn borrow(self) -> T; }
  pub trait BorrowMut<T> { fn borrow_mut(self) -> T; }
  pub trait ToOwned { fn to_owned(self) -> Self; } impl<T> ToOwned for T {}
  pub enum Cow<T> { Borrowed(T), Owned(T) }
  impl<T> Deref for Cow<T> { type Target = T; }
  impl<T> Cow<T> { ${fns("into_owned to_mut as_ref", "(self) -> T")} }
}
pub mod cmp {
  pub trait PartialEq<R> { ${fns("eq ne", "(self, other: R) -> bool")} }
  pub trait Eq {}
  pub trait PartialOrd<R> { fn partial_cmp(self, other: R) -> Option<Ordering>; }
  pub trait Ord { fn cmp(self, other: Self) -> Ordering; ${fns("min max clamp", "(self, other: Self) -> Self")} }
  pub enum Ordering { Less, Equal, Greater }
  ${fns("min max", "<T>(a: T, b: T) -> T")}
}
pub mod ops {
  pub trait Deref { type Target; fn deref(self) -> Self::Target; }
  pub trait DerefMut: Deref { fn deref_mut(self) -> Self::Target; }
  pub trait Index<I> { type Output; fn index(self, index: I) -> Self::Output; }
  pub trait Drop {}
  ${["Add", "Sub", "Mul", "Div"].map(operator).join(" ")}
  pub struct Range<T> { pub start: T, pub end: T } impl<T> Iterator for Range<T> { type Item = T; }
  ${iterator("RangeInclusive", "T", "T")}
  pub enum ControlFlow<B, C> { Continue(C), Break(B) }
}
pub mod future {
  pub trait Future { type Output; fn poll(self) -> Poll<Self::Output>; }
  pub trait IntoFuture { type Output; type IntoFuture; fn into_future(self) -> Self::IntoFuture; }
  pub fn ready<T>(value: T) -> impl Future<Output = T>;
}
pub mod task {
  pub enum Poll<T> { Ready(T), Pending }
  impl<T> Poll<T> { pub fn map<U>(self, f: impl Fn(T) -> U) -> Poll<U>; }
}
pub mod mem {
  pub fn drop(); pub fn size_of() -> usize; pub fn take<T>(place: T) -> T; pub fn replace<T>(place: T, value: T) -> T;
}`;
