/** Writes one signature for each of several names: `fns("min max", "(self) -> T")`. */
export const fns = (names: string, signature: string): string =>
  names
    .split(/\s+/)
    .map((name) => `pub fn ${name}${signature};`)
    .join(" ");

/** A smart pointer or a guard. */
export const pointer = (name: string, members = ""): string =>
  `pub struct ${name}<T>; impl<T> Deref for ${name}<T> { type Target = T; } impl<T> ${name}<T> { ${members} }`;

export const items = (item: string): string => `impl Iterator<Item = ${item}>`;

/** An iterator with a name, which fields and results are declared with. */
export const iterator = (name: string, parameters: string, item: string): string =>
  `pub struct ${name}<${parameters}>; impl<${parameters}> Iterator for ${name}<${parameters}> { type Item = ${item}; }`;

/** What can be iterated over, collected into and extended. */
export const collection = (name: string, parameters: string, item: string, members: string): string => {
  const type = `${name}<${parameters}>`;
  return `pub struct ${type};
    impl<${parameters}> IntoIterator for ${type} { type Item = ${item}; type IntoIter = ${items(item)}; }
    impl<${parameters}> FromIterator<${item}> for ${type} {}
    impl<${parameters}> ${type} {
      ${fns("new default with_capacity with_hasher", "() -> Self")} pub fn split_off(self) -> Self;
      pub fn from(items: impl IntoIterator<Item = ${item}>) -> Self;
      pub fn extend(self, items: impl IntoIterator<Item = ${item}>);
      pub fn drain(self) -> ${items(item)}; pub fn len(self) -> usize;
      ${members}
    }`;
};

export const list = (name: string): string =>
  `impl<T> Deref for ${name}<T> { type Target = [T]; }`.concat(
    collection(
      name,
      "T",
      "T",
      `${fns("push push_back push_front", "(self, value: T)")} pub fn insert(self, at: usize, value: T);
    ${fns("pop pop_back pop_front front back front_mut back_mut peek", "(self) -> Option<T>")}
    ${fns("remove swap_remove", "(self) -> T")} ${fns("retain retain_mut dedup_by_key", "(self, f: impl Fn(T))")}
    ${fns("as_slice as_mut_slice leak", "(self) -> [T]")} pub fn into_boxed_slice(self) -> Box<[T]>;
    ${fns("append extend_from_slice", "(self, other: [T])")} pub fn dedup_by(self, f: impl Fn(T, T));
    ${fns("into_vec into_sorted_vec", "(self) -> Vec<T>")}`,
    ),
  );

export const map = (name: string): string =>
  `impl<K, V, Q> Index<Q> for ${name}<K, V> { type Output = V; }`.concat(
    collection(
      name,
      "K, V",
      "(K, V)",
      `pub fn insert(self, key: K, value: V) -> Option<V>;
    ${fns("get get_mut remove shift_remove swap_remove", "(self) -> Option<V>")}
    ${fns("get_key_value remove_entry first_key_value last_key_value pop_first pop_last", "(self) -> Option<(K, V)>")}
    ${fns("iter iter_mut range", `(self) -> ${items("(K, V)")}`)} ${fns("keys into_keys", `(self) -> ${items("K")}`)}
    ${fns("values values_mut into_values", `(self) -> ${items("V")}`)} pub fn retain(self, f: impl Fn(K, V));
    pub fn entry(self, key: K) -> std::collections::hash_map::Entry<K, V>;`,
    ),
  );

export const set = (name: string): string =>
  collection(
    name,
    "T",
    "T",
    `pub fn insert(self, value: T) -> bool; pub fn retain(self, f: impl Fn(T));
    ${fns("get take first last pop_first pop_last", "(self) -> Option<T>")}
    ${fns("iter range union difference intersection", `(self) -> ${items("T")}`)}`,
  );

/** A `Mutex` and a `RwLock`, whose methods give their guard inside `wrap`. */
export const locks = (wrap: (guard: string) => string): string => `
  ${pointer("MutexGuard")} ${pointer("RwLockReadGuard")} ${pointer("RwLockWriteGuard")}
  pub struct Mutex<T>; pub struct RwLock<T>;
  impl<T> Mutex<T> {
    pub fn new(value: T) -> Self; pub fn lock(self) -> ${wrap("MutexGuard<T>")};
    pub fn try_lock(self) -> Result<MutexGuard<T>, _>; ${fns("get_mut into_inner", `(self) -> ${wrap("T")}`)}
  }
  impl<T> RwLock<T> {
    pub fn new(value: T) -> Self; pub fn read(self) -> ${wrap("RwLockReadGuard<T>")};
    pub fn write(self) -> ${wrap("RwLockWriteGuard<T>")}; ${fns("get_mut into_inner", `(self) -> ${wrap("T")}`)}
  }`;

export const once = (cell: string, lazy: string): string => `
  pub struct ${cell}<T>;
  impl<T> ${cell}<T> {
    pub fn new() -> Self; ${fns("get get_mut take into_inner", "(self) -> Option<T>")}
    pub fn get_or_init(self, f: impl Fn() -> T) -> T; pub fn get_or_try_init(self) -> Result<T, _>;
  }
  ${pointer(lazy, "pub fn new(f: impl Fn() -> T) -> Self;")}`;
