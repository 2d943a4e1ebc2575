import { COLLECTIONS } from "./collections.js";
import { CRATES } from "./crates.js";
import { ITERATORS } from "./iterators.js";
import { SYSTEM } from "./system.js";
import { TRAITS } from "./traits.js";
import { WRAPPERS } from "./wrappers.js";

/** Besides the real prelude, it lists what the linker and the table itself need. */
const PRELUDE = `pub mod prelude {
  pub use crate::{option::Option::{self, *}, result::Result::{self, *}, boxed::Box, vec::Vec, string::{String, ToString}};
  pub use crate::{clone::Clone, default::Default, borrow::{ToOwned, Cow}, convert::*, cmp::{PartialEq, PartialOrd, Eq, Ord}};
  pub use crate::iter::{Iterator, IntoIterator, DoubleEndedIterator, ExactSizeIterator, FromIterator, Extend};
  pub use crate::ops::{Deref, Index, Range, RangeInclusive, Add, Sub, Mul, Div, Drop};
  pub use crate::{future::{Future, IntoFuture}, task::Poll, pin::Pin, mem::{drop, size_of}, marker::{Copy, Send, Sync, Sized, Unpin}};
}`;

/**
 * The parts of the standard library, and of a few common crates, that carry a repository's types. Each file is a crate.
 * Any other name in them is external all the same. References and lifetimes are left out, as the linker ignores them.
 */
export const library: Readonly<Record<string, string>> = {
  std: [PRELUDE, TRAITS, WRAPPERS, ITERATORS, COLLECTIONS, SYSTEM].join("\n"),
  ...CRATES,
};
