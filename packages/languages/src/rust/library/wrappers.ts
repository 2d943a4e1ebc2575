import { fns, items, locks, once, pointer } from "./signatures.js";

const OWNING = `${fns("new from", "(value: T) -> Self")} pub fn pin(value: T) -> Pin<Self>; pub fn default() -> Self;
  ${fns("as_ref as_mut deref deref_mut", "(self) -> T")} ${fns("leak make_mut", "(this: Self) -> T")}`;

const forwarding = (name: string): string =>
  ["fmt::Display", "error::Error"]
    .map((trait) => `impl<T: crate::${trait}> crate::${trait} for ${name}<T> {}`)
    .join(" ");

const counted = (name: string): string => `
  ${pointer(
    name,
    `${OWNING} pub fn clone(self) -> Self; pub fn downgrade(this: Self) -> Weak<T>;
    pub fn try_unwrap(this: Self) -> Result<T, Self>; ${fns("get_mut into_inner", "(this: Self) -> Option<T>")}`,
  )}
  ${forwarding(name)} pub struct Weak<T>; impl<T> Weak<T> { pub fn upgrade(self) -> Option<${name}<T>>; }`;

const UNWRAPPING = `${fns("unwrap expect unwrap_or_default unwrap_unchecked", "(self) -> T")}
  pub fn unwrap_or(self, other: T) -> T; ${fns("as_ref as_mut cloned copied", "(self) -> Self")}
  pub fn inspect(self, f: impl Fn(T)) -> Self; pub fn map_or<U>(self, other: U, f: impl Fn(T) -> U) -> U;
  ${fns("iter iter_mut", `(self) -> ${items("T")}`)}`;

/** `Option`, `Result`, smart pointers, cells and locks. */
export const WRAPPERS = `
pub mod option {
  pub enum Option<T> { None, Some(T) }
  impl<T> IntoIterator for Option<T> { type Item = T; type IntoIter = ${items("T")}; }
  impl<A, V: FromIterator<A>> FromIterator<Option<A>> for Option<V> {}
  impl<T> Option<T> {
    ${UNWRAPPING} pub fn take(self) -> Self; ${fns("or xor replace", "(self, other: Self) -> Self")}
    ${fns("unwrap_or_else get_or_insert_with", "(self, f: impl Fn() -> T) -> T")}
    ${fns("insert get_or_insert", "(self, value: T) -> T")} pub fn get_or_insert_default(self) -> T;
    pub fn map<U>(self, f: impl Fn(T) -> U) -> Option<U>; pub fn and_then<U>(self, f: impl Fn(T) -> Option<U>) -> Option<U>;
    pub fn map_or_else<U>(self, other: impl Fn() -> U, f: impl Fn(T) -> U) -> U;
    ${fns("filter take_if", "(self, f: impl Fn(T)) -> Self")} ${fns("is_some_and is_none_or", "(self, f: impl Fn(T)) -> bool")}
    ${fns("is_some is_none", "(self) -> bool")} pub fn or_else(self, f: impl Fn() -> Self) -> Self;
    pub fn ok_or<E>(self, error: E) -> Result<T, E>; pub fn ok_or_else<E>(self, f: impl Fn() -> E) -> Result<T, E>;
    pub fn and<U>(self, other: U) -> U; pub fn zip<U>(self, other: Option<U>) -> Option<(T, U)>; pub fn flatten(self) -> T;
    ${fns("as_deref as_deref_mut", "(self) -> Option<<T as Deref>::Target>")}
  }
  impl<T, E> Option<Result<T, E>> { pub fn transpose(self) -> Result<Option<T>, E>; }
}
pub mod result {
  pub enum Result<T, E> { Ok(T), Err(E) }
  impl<T, E> IntoIterator for Result<T, E> { type Item = T; type IntoIter = ${items("T")}; }
  impl<A, E, V: FromIterator<A>> FromIterator<Result<A, E>> for Result<V, E> {}
  impl<T, E> Result<T, E> {
    ${UNWRAPPING} ${fns("unwrap_err expect_err", "(self) -> E")} pub fn ok(self) -> Option<T>; pub fn err(self) -> Option<E>;
    pub fn unwrap_or_else(self, f: impl Fn(E) -> T) -> T; pub fn inspect_err(self, f: impl Fn(E)) -> Self;
    pub fn map<U>(self, f: impl Fn(T) -> U) -> Result<U, E>; pub fn map_err<F>(self, f: impl Fn(E) -> F) -> Result<T, F>;
    pub fn and_then<U>(self, f: impl Fn(T) -> Result<U, E>) -> Result<U, E>; pub fn and<U>(self, other: U) -> U;
    pub fn or_else<F>(self, f: impl Fn(E) -> Result<T, F>) -> Result<T, F>; pub fn or<F>(self, other: Result<T, F>) -> Result<T, F>;
    pub fn map_or_else<U>(self, other: impl Fn(E) -> U, f: impl Fn(T) -> U) -> U; ${fns("is_ok is_err", "(self) -> bool")}
    pub fn is_ok_and(self, f: impl Fn(T)) -> bool; pub fn is_err_and(self, f: impl Fn(E)) -> bool;
  }
  impl<T, E> Result<Option<T>, E> { pub fn transpose(self) -> Option<Result<T, E>>; }
}
impl bool { pub fn then<T>(self, f: impl Fn() -> T) -> Option<T>; pub fn then_some<T>(self, value: T) -> Option<T>; }
pub mod boxed {
  ${pointer("Box", OWNING)} ${forwarding("Box")}
  impl<I: Iterator> Iterator for Box<I> { type Item = I::Item; }
}
pub mod pin {
  pub struct Pin<P>; impl<P> Deref for Pin<P> { type Target = P; }
  impl<P> Pin<P> {
    ${fns("new new_unchecked", "(pointer: P) -> Self")} ${fns("as_ref as_mut", "(self) -> Self")} pub fn set(self);
    ${fns("get_mut get_ref get_unchecked_mut", "(self) -> P")}
  }
}
pub mod ptr {
  pub struct NonNull<T>;
  impl<T> NonNull<T> { ${fns("as_ref as_mut as_ptr", "(self) -> T")} ${fns("from new_unchecked", "(value: T) -> Self")} }
}
pub mod rc { ${counted("Rc")} }
pub mod cell {
  ${pointer("Ref")} ${pointer("RefMut")} ${once("OnceCell", "LazyCell")}
  pub struct Cell<T>; pub struct RefCell<T>; pub struct UnsafeCell<T>;
  impl<T> Cell<T> { pub fn new(value: T) -> Self; ${fns("get take replace get_mut into_inner", "(self) -> T")} }
  impl<T> UnsafeCell<T> { pub fn new(value: T) -> Self; ${fns("get get_mut into_inner", "(self) -> T")} }
  impl<T> RefCell<T> {
    pub fn new(value: T) -> Self; ${fns("take replace get_mut into_inner", "(self) -> T")}
    pub fn borrow(self) -> Ref<T>; pub fn borrow_mut(self) -> RefMut<T>;
    ${fns("try_borrow try_borrow_mut", "(self) -> Result<RefMut<T>, _>")}
  }
}
pub mod sync {
  ${counted("Arc")} ${locks((guard) => `Result<${guard}, _>`)} ${once("OnceLock", "LazyLock")}
  pub mod mpsc {
    pub struct Sender<T>; pub struct Receiver<T>; ${fns("channel sync_channel", "<T>() -> (Sender<T>, Receiver<T>)")}
    impl<T> IntoIterator for Receiver<T> { type Item = T; type IntoIter = ${items("T")}; }
    impl<T> Receiver<T> {
      ${fns("recv try_recv recv_timeout", "(self) -> Result<T, _>")} ${fns("iter try_iter", `(self) -> ${items("T")}`)}
    }
  }
}`;
