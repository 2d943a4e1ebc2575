import { fns, items } from "./signatures.js";

/** Input and output, formatting, paths and threads. Repositories implement these traits, and extend these types. */
export const SYSTEM = `
pub mod io {
  pub type Result<T> = crate::result::Result<T, Error>;
  pub struct Error; impl Error { ${fns("new other", "() -> Self")} }
  pub trait Read { ${fns("read read_exact read_to_end read_to_string", "(self) -> Result<usize>")} fn by_ref(self) -> Self; }
  pub trait BufRead: Read { ${fns("read_line read_until", "(self) -> Result<usize>")} fn lines(self) -> ${items("Result<String>")}; }
  pub trait Write { ${fns("write write_all write_fmt flush", "(self) -> Result<usize>")} fn by_ref(self) -> Self; }
  ${["BufReader", "BufWriter", "Cursor"]
    .map(
      (name) =>
        `pub struct ${name}<T>; impl<T> ${name}<T> { pub fn new(inner: T) -> Self; ${fns("get_ref get_mut", "(self) -> T")} }`,
    )
    .join(" ")}
  impl<T> BufRead for BufReader<T> {}
  pub mod prelude { pub use super::{Read, BufRead, Write}; }
}
pub mod fmt {
  pub type Result = crate::result::Result<(), Error>;
  pub struct Error;
  pub trait Display { fn fmt(self) -> Result; }
  pub trait Debug { fn fmt(self) -> Result; }
  pub trait Write { ${fns("write_str write_char write_fmt", "(self) -> Result")} }
}
pub mod error { pub trait Error { fn source(self) -> Option<dyn Error>; fn description(self) -> str; } }
pub mod any {
  pub trait Any {}
  impl dyn Any { ${fns("downcast_ref downcast_mut", "<T>(self) -> Option<T>")} pub fn downcast<T>(self) -> Result<Box<T>, _>; }
}
pub mod path {
  pub struct Path; pub struct PathBuf; impl Deref for PathBuf { type Target = Path; } impl From<str> for PathBuf {}
  impl PathBuf { pub fn new() -> Self; pub fn as_path(self) -> Path; }
  impl Path {
    pub fn new() -> Self; ${fns("join to_path_buf to_owned with_extension with_file_name", "(self) -> PathBuf")}
    pub fn parent(self) -> Option<Path>; pub fn strip_prefix(self) -> Result<Path, _>; pub fn ancestors(self) -> ${items("Path")};
    pub fn canonicalize(self) -> crate::io::Result<PathBuf>; pub fn to_str(self) -> Option<str>;
    ${fns("exists is_dir is_file is_absolute", "(self) -> bool")}
  }
}
pub mod thread {
  pub struct JoinHandle<T>; impl<T> JoinHandle<T> { pub fn join(self) -> Result<T, _>; }
  pub fn spawn<T>(f: impl Fn() -> T) -> JoinHandle<T>;
  pub struct Scope; impl Scope { pub fn spawn<T>(self, f: impl Fn() -> T) -> JoinHandle<T>; }
  pub fn scope<T>(f: impl Fn(Scope) -> T) -> T;
}`;
