/**
 * The parts of the standard library that carry a repository's types, are commonly embedded, or are interfaces that
 * its types satisfy. Any other name in these packages is external all the same.
 */
const PACKAGES: Record<string, string> = {
  builtin: "type error interface { Error() string }",
  fmt: `type Stringer interface { String() string }
    type GoStringer interface { GoString() string }
    type Formatter interface { Format(f State, verb rune) }
    type State interface { Write(b []byte) (int, error); Width() (int, bool); Precision() (int, bool); Flag(c int) bool }
    func Errorf(format string, a ...any) error
    func Sprintf(format string, a ...any) string`,
  errors: "func New(text string) error; func Unwrap(err error) error; func AsType[E error](err error) (E, bool)",
  io: `type Reader interface { Read(p []byte) (int, error) }
    type Writer interface { Write(p []byte) (int, error) }
    type Closer interface { Close() error }
    type Seeker interface { Seek(offset int64, whence int) (int64, error) }
    type ReaderAt interface { ReadAt(p []byte, off int64) (int, error) }
    type ReaderFrom interface { ReadFrom(r Reader) (int64, error) }
    type WriterTo interface { WriteTo(w Writer) (int64, error) }
    type StringWriter interface { WriteString(s string) (int, error) }
    type ReadCloser interface { Reader; Closer }
    type WriteCloser interface { Writer; Closer }
    type ReadWriter interface { Reader; Writer }
    type ReadSeeker interface { Reader; Seeker }
    type ReadWriteCloser interface { Reader; Writer; Closer }`,
  sort: "type Interface interface { Len() int; Less(i, j int) bool; Swap(i, j int) }",
  "container/heap": `import "sort"
    type Interface interface { sort.Interface; Push(x any); Pop() any }`,
  flag: "type Value interface { String() string; Set(s string) error }",
  encoding: `type TextMarshaler interface { MarshalText() ([]byte, error) }
    type TextUnmarshaler interface { UnmarshalText(text []byte) error }
    type BinaryMarshaler interface { MarshalBinary() ([]byte, error) }
    type BinaryUnmarshaler interface { UnmarshalBinary(data []byte) error }`,
  "encoding/json": `type Marshaler interface { MarshalJSON() ([]byte, error) }
    type Unmarshaler interface { UnmarshalJSON(data []byte) error }`,
  "database/sql": "type Scanner interface { Scan(src any) error }",
  context: `import "time"
    type Context interface { Deadline() (time.Time, bool); Done() <-chan struct{}; Err() error; Value(key any) any }`,
  "net/http": `import ("bufio"; "net")
    type Handler interface { ServeHTTP(w ResponseWriter, r *Request) }
    type ResponseWriter interface { Header() Header; Write(b []byte) (int, error); WriteHeader(code int) }
    type RoundTripper interface { RoundTrip(r *Request) (*Response, error) }
    type Flusher interface { Flush() }
    type Hijacker interface { Hijack() (net.Conn, *bufio.ReadWriter, error) }
    type Header map[string][]string
    type Request struct{}
    type Response struct{}`,
  sync: `type Locker interface { Lock(); Unlock() }
    type Mutex struct { Lock, Unlock, TryLock func() }
    type RWMutex struct { Lock, Unlock, TryLock, RLock, RUnlock, TryRLock, RLocker func() }
    type WaitGroup struct { Add, Done, Wait, Go func() }
    type Once struct { Do func() }
    func OnceValue[T any](f func() T) func() T
    func OnceValues[A, B any](f func() (A, B)) func() (A, B)`,
  "sync/atomic": `type Pointer[T any] struct{}
    func (p *Pointer[T]) Load() *T
    func (p *Pointer[T]) Swap(next *T) *T`,
  iter: `type Seq[V any] func(yield func(V) bool)
    type Seq2[K, V any] func(yield func(K, V) bool)
    func Pull[V any](seq Seq[V]) (func() (V, bool), func())`,
  cmp: "func Or[T any](values ...T) T",
  slices: `import "iter"
    ${"Clone Clip Compact CompactFunc Concat Delete DeleteFunc Grow Insert Repeat Replace"
      .split(" ")
      .map((name) => `func ${name}[S any](s S) S`)
      .join("\n")}
    func MaxFunc[E any](s []E) E
    func MinFunc[E any](s []E) E
    func All[E any](s []E) iter.Seq2[int, E]
    func Backward[E any](s []E) iter.Seq2[int, E]
    func Values[E any](s []E) iter.Seq[E]
    func Chunk[S any](s S, n int) iter.Seq[S]
    func Collect[E any](seq iter.Seq[E]) []E
    func Sorted[E any](seq iter.Seq[E]) []E
    func SortedFunc[E any](seq iter.Seq[E]) []E`,
  maps: `import "iter"
    func Clone[M any](m M) M
    func All[K, V any](m map[K]V) iter.Seq2[K, V]
    func Keys[K, V any](m map[K]V) iter.Seq[K]
    func Values[K, V any](m map[K]V) iter.Seq[V]
    func Collect[K, V any](seq iter.Seq2[K, V]) map[K]V`,
};

export const library: Record<string, string> = Object.fromEntries(
  Object.entries(PACKAGES).map(([path, text]) => [
    `${path}/library.go`,
    `package ${path.split("/").at(-1)}\n${text}\n`,
  ]),
);
