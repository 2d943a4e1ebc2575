/** Several methods that differ only in name: `each("boolean $(Object o)", "contains remove")`. */
const each = (template: string, names: string): string =>
  names
    .split(" ")
    .map((name) => template.replaceAll("$", name))
    .join(" ");

/** Members with bodies, so that an interface's one abstract method stays the only one. */
const all = (result: string, names: string): string => each(`default ${result} $(Object... args) {}`, names);

const exceptions = (base: string, names: string): string => each(`class $ extends ${base} {}`, names);

const box = (name: string, primitive: string, base: string, parse: string): string =>
  `class ${name} ${base} implements Comparable<${name}>, Serializable {
    static ${primitive} MAX_VALUE, MIN_VALUE, NaN, POSITIVE_INFINITY, NEGATIVE_INFINITY; static int SIZE, BYTES; static Class<${name}> TYPE;
    static ${name} valueOf(Object... args); static ${primitive} ${parse}(Object... args);
    ${all("String", "toHexString toBinaryString")} static String toString(Object... args);
  }`;

const primitiveStream = (name: string, primitive: string): string =>
  `interface ${name}Stream { static ${name}Stream range(long from, long to); static ${name}Stream rangeClosed(long from, long to);
    ${all(`${name}Stream`, "filter map sorted distinct limit skip parallel")} ${all(primitive, "sum")}
    <R> Stream<R> mapToObj(${name}Function<R> f); void forEach(${name}Consumer f); Stream<${name === "Int" ? "Integer" : name}> boxed(); }`;

const primitiveFunctions = (name: string, primitive: string): string =>
  `interface ${name}Function<R> { R apply(${primitive} v); } interface To${name}Function<T> { ${primitive} applyAs${name}(T t); }
  interface Obj${name}Consumer<T> { void accept(T t, ${primitive} v); } interface To${name}BiFunction<T, U> { ${primitive} applyAs${name}(T t, U u); }
  interface ${name}Consumer { void accept(${primitive} v); } interface ${name}Predicate { boolean test(${primitive} v); }
  interface ${name}Supplier { ${primitive} getAs${name}(); } interface ${name}UnaryOperator { ${primitive} applyAs${name}(${primitive} v); }`;

const NUMERIC = [
  ["Int", "int"],
  ["Long", "long"],
  ["Double", "double"],
] as const;

/**
 * The parts of the platform that carry a repository's types or decide between its overloads. Among the types listed
 * here, every supertype must be given. Their members need not be: any other is external all the same.
 */
const PACKAGES: Record<string, string> = {
  "java.lang": `
    class Object { String toString(); boolean equals(Object o); int hashCode(); Class<?> getClass(); Object clone();
      ${all("void", "wait notify notifyAll")} }
    interface Iterable<T> { Iterator<T> iterator(); default void forEach(Consumer<T> f) {} default Spliterator<T> spliterator() {} }
    interface Comparable<T> { int compareTo(T other); } interface Runnable { void run(); } interface Cloneable {}
    interface AutoCloseable { void close(); } interface Readable {} interface Appendable { ${all("Appendable", "append")} }
    interface CharSequence { int length(); char charAt(int i); CharSequence subSequence(int from, int to); }
    class String implements CharSequence, Comparable<String>, Serializable {
      ${all("String", "substring trim strip toLowerCase toUpperCase replace replaceAll replaceFirst concat repeat intern formatted")}
      ${each("static String $(Object... args);", "valueOf format join")} ${all("String[]", "split")} ${all("byte[]", "getBytes")} ${all("char[]", "toCharArray")} }
    ${each("class $ implements CharSequence, Appendable, Serializable { $ append(Object... a); $ insert(Object... a); $ reverse(); }", "StringBuilder StringBuffer")}
    class Number implements Serializable {}
    ${box("Integer", "int", "extends Number", "parseInt")} ${box("Long", "long", "extends Number", "parseLong")}
    ${box("Double", "double", "extends Number", "parseDouble")} ${box("Float", "float", "extends Number", "parseFloat")}
    ${box("Short", "short", "extends Number", "parseShort")} ${box("Byte", "byte", "extends Number", "parseByte")}
    class Boolean implements Comparable<Boolean>, Serializable { static Boolean TRUE, FALSE; static Boolean valueOf(Object v); static boolean parseBoolean(String s); }
    class Character implements Comparable<Character>, Serializable { static char MAX_VALUE, MIN_VALUE; static Character valueOf(char c);
      ${each("static char $(char c); static int $(int c);", "toLowerCase toUpperCase")} static char[] toChars(int c); static String toString(Object c); }
    class Math { static double PI, E; ${each("static int $(int... v); static long $(long... v); static float $(float... v); static double $(double... v);", "min max abs")}
      ${each("static double $(double... v);", "pow sqrt floor ceil random log")} static long round(double v); }
    class System { static PrintStream out, err; static InputStream in; static long currentTimeMillis(); static long nanoTime(); static String getProperty(String... key); static String lineSeparator(); }
    class Class<T> implements Type, Serializable { T cast(Object o); T newInstance(); T[] getEnumConstants(); Class<?> getSuperclass(); Class<?> getComponentType();
      <A> A getAnnotation(Class<A> type); ${all("Constructor<T>", "getConstructor getDeclaredConstructor")} InputStream getResourceAsStream(String name);
      ${all("Method", "getMethod getDeclaredMethod")} ${all("Field", "getField getDeclaredField")} }
    class Enum<E> implements Comparable<E>, Serializable { String name(); int ordinal(); int compareTo(E other); Class<E> getDeclaringClass(); static <T> T valueOf(Class<T> type, String name); }
    class ThreadLocal<T> { T get(); void set(T v); void remove(); T initialValue(); static <S> ThreadLocal<S> withInitial(Supplier<S> f); }
    class Thread implements Runnable { ${all("void", "start join interrupt setName setDaemon setPriority sleep")} void run(); String getName(); long getId(); ${all("boolean", "isAlive isInterrupted")} }
    class Throwable implements Serializable { String getMessage(); Throwable getCause(); Throwable initCause(Throwable t); ${all("void", "printStackTrace addSuppressed")} }
    ${exceptions("Throwable", "Exception Error")} ${exceptions("Exception", "RuntimeException InterruptedException")} ${exceptions("Error", "AssertionError")}
    ${exceptions("RuntimeException", "IllegalArgumentException IllegalStateException NullPointerException UnsupportedOperationException IndexOutOfBoundsException ClassCastException")}
    ${exceptions("IllegalArgumentException", "NumberFormatException")}`,
  "java.lang.reflect": `interface Type {} ${each("interface $ extends Type {}", "ParameterizedType GenericArrayType WildcardType")} interface TypeVariable<D> extends Type {}
    interface Member {} class AccessibleObject { <A> A getAnnotation(Class<A> type); } class Executable extends AccessibleObject implements Member {}
    class Method extends Executable { Class<?> getReturnType(); Type getGenericReturnType(); } class Constructor<T> extends Executable { T newInstance(Object... args); }
    class Field extends AccessibleObject implements Member { Class<?> getType(); Type getGenericType(); }`,
  "java.lang.ref": `class Reference<T> { T get(); } ${each("class $<T> extends Reference<T> {}", "WeakReference SoftReference")}`,
  "java.io": `interface Serializable {} interface Closeable extends AutoCloseable { void close(); } interface Flushable { void flush(); }
    class File implements Comparable<File>, Serializable { Path toPath(); ${all("File", "getParentFile getAbsoluteFile")} ${all("String", "getPath getAbsolutePath")} }
    class InputStream implements Closeable { int read(); int read(byte[] b); int read(byte[] b, int at, int n); ${all("long", "skip")} ${all("void", "mark reset")} }
    class OutputStream implements Closeable, Flushable { void write(int b); void write(byte[] b); void write(byte[] b, int at, int n); }
    class Reader implements Closeable, Readable { int read(); int read(char[] b); int read(char[] b, int at, int n); }
    class Writer implements Closeable, Flushable, Appendable { ${all("void", "write")} }
    ${exceptions("InputStream", "FilterInputStream FileInputStream ByteArrayInputStream")} ${exceptions("FilterInputStream", "BufferedInputStream DataInputStream")}
    ${exceptions("OutputStream", "FilterOutputStream FileOutputStream ByteArrayOutputStream")} class PrintStream extends FilterOutputStream implements Appendable {}
    ${exceptions("Reader", "StringReader BufferedReader InputStreamReader CharArrayReader")} ${exceptions("InputStreamReader", "FileReader")}
    ${exceptions("Writer", "StringWriter BufferedWriter OutputStreamWriter PrintWriter CharArrayWriter")} ${exceptions("OutputStreamWriter", "FileWriter")}
    class IOException extends Exception {} class UncheckedIOException extends RuntimeException { IOException getCause(); }`,
  "java.math": each(
    `class $ extends Number implements Comparable<$> { static $ ZERO, ONE, TEN; static $ valueOf(Object... args);
      ${all("$", "add subtract multiply divide remainder negate abs pow min max setScale")} }`,
    "BigInteger BigDecimal",
  ),
  "java.nio.file": `interface Path extends Comparable<Path>, Iterable<Path> { File toFile(); ${all("Path", "of resolve getParent getFileName toAbsolutePath normalize")} }
    class Files { static InputStream newInputStream(Object... args); static OutputStream newOutputStream(Object... args); static byte[] readAllBytes(Path p);
      static String readString(Object... args); static BufferedReader newBufferedReader(Object... args); static BufferedWriter newBufferedWriter(Object... args); }
    class Paths { static Path get(Object... parts); }`,
  "java.nio.charset": `class Charset { static Charset forName(String name); static Charset defaultCharset(); String name(); }
    class StandardCharsets { static Charset UTF_8, UTF_16, UTF_16BE, UTF_16LE, US_ASCII, ISO_8859_1; }`,
  "java.util.regex": `class Pattern implements Serializable { static Pattern compile(Object... args); Matcher matcher(CharSequence s); String pattern(); }
    class Matcher { ${all("String", "group replaceAll")} ${all("int", "start end")} }`,
  "java.util.function": `
    interface Function<T, R> { R apply(T t); default <V> Function<T, V> andThen(Function<R, V> f) {} default <V> Function<V, R> compose(Function<V, T> f) {} static <T> Function<T, T> identity() {} }
    interface BiFunction<T, U, R> { R apply(T t, U u); } interface Supplier<T> { T get(); } interface BooleanSupplier { boolean getAsBoolean(); }
    interface Consumer<T> { void accept(T t); default Consumer<T> andThen(Consumer<T> f) {} } interface BiConsumer<T, U> { void accept(T t, U u); }
    interface Predicate<T> { boolean test(T t); ${each("default Predicate<T> $(Predicate<T> p) {}", "and or")} default Predicate<T> negate() {} static <T> Predicate<T> not(Predicate<T> p) {} }
    interface BiPredicate<T, U> { boolean test(T t, U u); } interface UnaryOperator<T> extends Function<T, T> {} interface BinaryOperator<T> extends BiFunction<T, T, T> {}
    ${NUMERIC.map(([name, primitive]) => primitiveFunctions(name, primitive)).join(" ")}`,
  "java.util": `
    interface Iterator<E> { E next(); boolean hasNext(); default void remove() {} default void forEachRemaining(Consumer<E> f) {} }
    interface ListIterator<E> extends Iterator<E> { E previous(); } interface Enumeration<E> { E nextElement(); boolean hasMoreElements(); } interface Spliterator<T> {}
    interface Collection<E> extends Iterable<E> { boolean add(E e); boolean addAll(Collection<E> c); boolean remove(Object o); boolean contains(Object o); int size(); boolean isEmpty(); void clear();
      ${each("boolean $(Collection<?> c);", "containsAll removeAll retainAll")} boolean removeIf(Predicate<E> p); Stream<E> stream(); Stream<E> parallelStream(); Object[] toArray(); <T> T[] toArray(T[] a); <T> T[] toArray(IntFunction<T[]> f); }
    interface List<E> extends Collection<E> { E get(int i); E set(int i, E e); E remove(int i); void add(int i, E e); boolean addAll(int i, Collection<E> c); int indexOf(Object o); ${each("E $();", "getFirst getLast removeFirst removeLast")}
      List<E> subList(int from, int to); List<E> reversed(); void sort(Comparator<E> c); void replaceAll(UnaryOperator<E> f); ${all("ListIterator<E>", "listIterator")} static <T> List<T> of(T... items); static <T> List<T> copyOf(Collection<T> c); }
    interface Set<E> extends Collection<E> { static <T> Set<T> of(T... items); static <T> Set<T> copyOf(Collection<T> c); }
    interface SortedSet<E> extends Set<E> { E first(); E last(); ${all("NavigableSet<E>", "headSet tailSet subSet descendingSet")} } interface NavigableSet<E> extends SortedSet<E> { ${all("E", "floor ceiling lower higher pollFirst pollLast")} }
    interface Queue<E> extends Collection<E> { ${each("E $();", "poll peek remove element")} boolean offer(E e); }
    interface Deque<E> extends Queue<E> { ${each("E $();", "pop getFirst getLast peekFirst peekLast pollFirst pollLast removeFirst removeLast")} ${each("void $(E e);", "push addFirst addLast")} Iterator<E> descendingIterator(); }
    class AbstractCollection<E> implements Collection<E> {} class AbstractList<E> extends AbstractCollection<E> implements List<E> {} class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {}
    ${each("class $<E> extends AbstractList<E> implements Serializable, Cloneable {}", "ArrayList Vector")} class Stack<E> extends Vector<E> { E pop(); E peek(); E push(E e); }
    class LinkedList<E> extends AbstractList<E> implements Deque<E>, Serializable {} class ArrayDeque<E> implements Deque<E> {} class PriorityQueue<E> implements Queue<E> {}
    class HashSet<E> extends AbstractSet<E> implements Serializable {} class LinkedHashSet<E> extends HashSet<E> {} class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E> {}
    class EnumSet<E> extends AbstractSet<E> { static <T> EnumSet<T> of(T... items); ${each("static <T> EnumSet<T> $(Class<T> type);", "allOf noneOf")} }
    interface Map<K, V> { V get(Object k); V remove(Object k); ${each("V $(K k, V v);", "put putIfAbsent replace")} V getOrDefault(Object k, V v); void putAll(Map<K, V> m); int size(); boolean isEmpty(); void clear();
      ${each("boolean $(Object o);", "containsKey containsValue")} Set<K> keySet(); Collection<V> values(); Set<Entry<K, V>> entrySet(); void forEach(BiConsumer<K, V> f); void replaceAll(BiFunction<K, V, V> f);
      V computeIfAbsent(K k, Function<K, V> f); ${each("V $(K k, BiFunction<K, V, V> f);", "compute computeIfPresent")} V merge(K k, V v, BiFunction<V, V, V> f);
      static <A, B> Map<A, B> of(); static <A, B> Map<A, B> of(A k, B v, Object... more); static <A, B> Map<A, B> copyOf(Map<A, B> m); static <A, B> Entry<A, B> entry(A k, B v); static <A, B> Map<A, B> ofEntries(Entry<A, B>... entries);
      interface Entry<K, V> { K getKey(); V getValue(); V setValue(V v); } }
    interface SortedMap<K, V> extends Map<K, V> { K firstKey(); K lastKey(); ${all("NavigableMap<K, V>", "headMap tailMap subMap descendingMap")} }
    interface NavigableMap<K, V> extends SortedMap<K, V> { ${all("Entry<K, V>", "firstEntry lastEntry floorEntry ceilingEntry lowerEntry higherEntry")} }
    class AbstractMap<K, V> implements Map<K, V> { static class SimpleEntry<K, V> implements Entry<K, V> {} static class SimpleImmutableEntry<K, V> implements Entry<K, V> {} }
    ${each("class $<K, V> extends AbstractMap<K, V> implements Serializable {}", "HashMap EnumMap IdentityHashMap WeakHashMap Hashtable")}
    class LinkedHashMap<K, V> extends HashMap<K, V> {} class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {}
    class Properties extends Hashtable<Object, Object> { String getProperty(String... key); }
    class Optional<T> { T get(); T orElse(T other); T orElseGet(Supplier<T> f); ${all("T", "orElseThrow")} Stream<T> stream(); void ifPresent(Consumer<T> f); void ifPresentOrElse(Consumer<T> f, Runnable r);
      Optional<T> filter(Predicate<T> p); Optional<T> or(Supplier<Optional<T>> f); <U> Optional<U> map(Function<T, U> f); <U> Optional<U> flatMap(Function<T, Optional<U>> f);
      ${each("static <U> Optional<U> $(U v);", "of ofNullable")} static <U> Optional<U> empty(); }
    interface Comparator<T> { int compare(T a, T b); default Comparator<T> reversed() {} default Comparator<T> thenComparing(Comparator<T> c) {} default <U> Comparator<T> thenComparing(Function<T, U> f) {}
      ${each("static <A> Comparator<A> $(Comparator<A> c) {}", "nullsFirst nullsLast")}
      static <A, U> Comparator<A> comparing(Function<A, U> f) {} static <A, U> Comparator<A> comparing(Function<A, U> f, Comparator<U> c) {}
      ${each("static <A> Comparator<A> comparing$(To$Function<A> f) {} default Comparator<T> thenComparing$(To$Function<T> f) {}", "Int Long Double")} }
    class Objects { static <T> T requireNonNull(T v, Object... message); static <T> T requireNonNullElse(T v, T other); static <T> T requireNonNullElseGet(T v, Supplier<T> f); static String toString(Object... args); static boolean equals(Object a, Object b); static int hashCode(Object o); }
    class Arrays { static <T> List<T> asList(T... items); static <T> Stream<T> stream(T[] items); ${each("static <A> A $(A items, int... range);", "copyOf copyOfRange")}
      static <T> void sort(T[] items, Comparator<T> c); static String toString(Object items); static boolean equals(Object a, Object b); }
    class Collections { ${each("static <T> $<T> unmodifiable$($<T> c); static <T> $<T> synchronized$($<T> c); static <T> $<T> empty$();", "List Set Collection")}
      ${each("static <K, V> Map<K, V> $(Map<K, V> m);", "unmodifiableMap synchronizedMap")} static <K, V> Map<K, V> emptyMap(); static <K, V> Map<K, V> singletonMap(K k, V v);
      static <T> List<T> singletonList(T v); static <T> List<T> nCopies(int n, T v); static <T> Set<T> singleton(T v); static <T> void sort(List<T> l, Comparator<T> c); ${each("static <T> T $(Collection<T> c, Comparator<T>... order);", "min max")} }
    class TimerTask implements Runnable { void run(); boolean cancel(); }
    class ServiceLoader<S> implements Iterable<S> { static <T> ServiceLoader<T> load(Class<T> type, Object... loader); }
    class Locale implements Serializable { static Locale ROOT, US, ENGLISH; static Locale getDefault(); } class Date implements Comparable<Date>, Serializable { long getTime(); }`,
  "java.util.stream": `
    interface Stream<T> extends AutoCloseable { ${each("Stream<T> $(Predicate<T> p);", "filter takeWhile dropWhile")} ${each("Stream<T> $();", "distinct sorted parallel sequential")} ${each("Stream<T> $(long n);", "limit skip")}
      Stream<T> sorted(Comparator<T> c); Stream<T> peek(Consumer<T> f); <R> Stream<R> map(Function<T, R> f); <R> Stream<R> flatMap(Function<T, Stream<R>> f); ${each("$Stream mapTo$(To$Function<T> f);", "Int Long Double")}
      ${each("void $(Consumer<T> f);", "forEach forEachOrdered")} ${each("boolean $(Predicate<T> p);", "anyMatch allMatch noneMatch")} ${each("Optional<T> $();", "findFirst findAny")} ${each("Optional<T> $(Comparator<T> c);", "min max")}
      Optional<T> reduce(BinaryOperator<T> f); T reduce(T start, BinaryOperator<T> f); <U> U reduce(U start, BiFunction<U, T, U> f, BinaryOperator<U> merge); <R, A> R collect(Collector<T, A, R> c);
      List<T> toList(); Iterator<T> iterator(); long count(); <A> A[] toArray(IntFunction<A[]> f);
      static <U> Stream<U> of(U... items); static <U> Stream<U> ofNullable(U item); static <U> Stream<U> concat(Stream<U> a, Stream<U> b); static <U> Stream<U> generate(Supplier<U> f); static <U> Stream<U> iterate(U start, UnaryOperator<U> f); }
    ${NUMERIC.map(([name, primitive]) => primitiveStream(name, primitive)).join(" ")}
    interface Collector<T, A, R> {} class StreamSupport { static <T> Stream<T> stream(Spliterator<T> s, boolean parallel); }
    class Collectors { ${each("static <T> Collector<T, ?, $<T>> to$(); static <T> Collector<T, ?, $<T>> toUnmodifiable$();", "List Set")} static <T, C> Collector<T, ?, C> toCollection(Supplier<C> f);
      static <T> Collector<T, ?, String> joining(CharSequence... parts); static <T> Collector<T, ?, Long> counting();
      ${each("static <T, K, V> Collector<T, ?, Map<K, V>> $(Function<T, K> k, Function<T, V> v); static <T, K, V> Collector<T, ?, Map<K, V>> $(Function<T, K> k, Function<T, V> v, BinaryOperator<V> merge, Supplier<?>... map);", "toMap toUnmodifiableMap")}
      static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<T, K> f); static <T, K, D> Collector<T, ?, Map<K, D>> groupingBy(Function<T, K> f, Collector<T, ?, D> c);
      static <T, K, D> Collector<T, ?, Map<K, D>> groupingBy(Function<T, K> f, Supplier<?> map, Collector<T, ?, D> c);
      static <T, D> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<T> p, Collector<T, ?, D> c); ${each("static <T> Collector<T, ?, Optional<T>> $By(Comparator<T> c);", "min max")}
      static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<T> p); static <T, U, R> Collector<T, ?, R> mapping(Function<T, U> f, Collector<U, ?, R> c);
      static <T, R, S> Collector<T, ?, S> collectingAndThen(Collector<T, ?, R> c, Function<R, S> f); ${each("static <T> Collector<T, ?, ?> summing$(To$Function<T> f); static <T> Collector<T, ?, Double> averaging$(To$Function<T> f);", "Int Long Double")} }`,
  "java.util.concurrent": `interface Callable<V> { V call(); } interface Future<V> { ${all("V", "get")} } interface Executor { void execute(Runnable r); }
    interface ExecutorService extends Executor { <T> Future<T> submit(Callable<T> task); Future<?> submit(Runnable task); <T> List<Future<T>> invokeAll(Collection<Callable<T>> tasks, Object... timeout); }
    interface ScheduledFuture<V> extends Future<V> {}
    interface ScheduledExecutorService extends ExecutorService { <T> ScheduledFuture<T> schedule(Callable<T> task, long delay, Object unit); ScheduledFuture<?> schedule(Runnable task, long delay, Object unit); }
    class Executors { ${each("static ScheduledExecutorService new$(Object... args);", "ScheduledThreadPool SingleThreadScheduledExecutor")}
      ${each("static ExecutorService new$(Object... args);", "FixedThreadPool CachedThreadPool SingleThreadExecutor WorkStealingPool VirtualThreadPerTaskExecutor")} }
    interface CompletionStage<T> { ${each("<U> CompletableFuture<U> thenApply$(Function<T, U> f, Executor... e); <U> CompletableFuture<U> thenCompose$(Function<T, CompletionStage<U>> f, Executor... e); CompletableFuture<Void> thenAccept$(Consumer<T> f, Executor... e); CompletableFuture<T> whenComplete$(BiConsumer<T, Throwable> f, Executor... e); <U, V> CompletableFuture<V> thenCombine$(CompletionStage<U> other, BiFunction<T, U, V> f, Executor... e); <U> CompletableFuture<U> handle$(BiFunction<T, Throwable, U> f, Executor... e);", " Async")}
      CompletableFuture<T> exceptionally(Function<Throwable, T> f); CompletableFuture<T> toCompletableFuture(); }
    class CompletableFuture<T> implements Future<T>, CompletionStage<T> { T join(); T getNow(T other); ${all("CompletableFuture<T>", "orTimeout completeOnTimeout")} static <U> CompletableFuture<U> supplyAsync(Supplier<U> f, Executor... e); static <U> CompletableFuture<U> completedFuture(U v); }
    interface ConcurrentMap<K, V> extends Map<K, V> {} ${each("class $<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V> {}", "ConcurrentHashMap ConcurrentSkipListMap")}
    interface BlockingQueue<E> extends Queue<E> { E take(); E poll(long time, Object unit); } ${each("class $<E> implements BlockingQueue<E> {}", "LinkedBlockingQueue ArrayBlockingQueue")}
    class ConcurrentLinkedQueue<E> implements Queue<E> {} class ConcurrentLinkedDeque<E> implements Deque<E> {} class CopyOnWriteArrayList<E> implements List<E> {} class CopyOnWriteArraySet<E> implements Set<E> {}`,
  "java.util.concurrent.atomic": `class AtomicReference<V> { V get(); void set(V v); V getAndSet(V v); boolean compareAndSet(V old, V v); ${each("V $(UnaryOperator<V> f);", "updateAndGet getAndUpdate")} }
    class AtomicInteger extends Number { ${all("int", "get incrementAndGet getAndIncrement decrementAndGet addAndGet")} }
    class AtomicLong extends Number { ${all("long", "get incrementAndGet getAndIncrement decrementAndGet addAndGet")} } class AtomicBoolean { boolean get(); }`,
};

const IMPORTS = Object.keys(PACKAGES)
  .map((name) => `import ${name}.*;`)
  .join(" ");

export const library: Record<string, string> = Object.fromEntries(
  Object.entries(PACKAGES).map(([name, text]) => [`${name}.java`, `package ${name}; ${IMPORTS}\n${text}\n`]),
);

export const oneOf = (names: string): RegExp => new RegExp(`^(${names.trim().split(/\s+/).join("|")})$`);

/** Further types that need no import. */
export const LANG_TYPES = oneOf(`
  Override Deprecated SuppressWarnings SafeVarargs FunctionalInterface Void Record Runtime Process ProcessBuilder Package Module
  ClassLoader StackTraceElement StrictMath ThreadGroup InheritableThreadLocal SecurityManager ClassValue StackWalker IO ScopedValue
  (Arithmetic|ArrayIndexOutOfBounds|ArrayStore|ClassNotFound|CloneNotSupported|IllegalAccess|Instantiation|NegativeArraySize)Exception
  (NoSuchField|NoSuchMethod|ReflectiveOperation|Security|StringIndexOutOfBounds|TypeNotPresent|IllegalMonitorState)Exception
  (OutOfMemory|StackOverflow|Linkage|NoClassDefFound|NoSuchMethod|NoSuchField|Internal|VirtualMachine|ExceptionInInitializer)Error`);

/** Further types of the packages that are commonly imported with a wildcard. */
export const PLATFORM_TYPES = new Map([
  [
    "java.util",
    oneOf(
      "Base64 BitSet Calendar Currency GregorianCalendar Optional(Int|Long|Double) Random Scanner StringJoiner StringTokenizer TimeZone Timer UUID NoSuchElementException ConcurrentModificationException",
    ),
  ],
  [
    "java.io",
    oneOf(
      "(Buffered|Data|Object)OutputStream ObjectInputStream RandomAccessFile (EOF|FileNotFound|UnsupportedEncoding)Exception",
    ),
  ],
  [
    "java.util.concurrent",
    oneOf("TimeUnit CountDownLatch Semaphore ThreadFactory ThreadPoolExecutor (Execution|Timeout)Exception"),
  ],
  [
    "java.lang.annotation",
    oneOf("Annotation Documented ElementType Inherited Repeatable Retention RetentionPolicy Target"),
  ],
  [
    "java.time",
    oneOf("Clock Duration Instant Local(Date|Time|DateTime) (Offset|Zoned)DateTime Period ZoneId ZoneOffset"),
  ],
  [
    "lombok",
    oneOf(
      "Data Value Getter Setter With Builder Singular NonNull ToString EqualsAndHashCode (No|All|Required)ArgsConstructor AccessLevel SneakyThrows",
    ),
  ],
  ["org.junit.jupiter.api", oneOf("Test Assertions (Before|After)(Each|All) Disabled DisplayName Nested Tag")],
]);

/** The static members of classes that are commonly imported with a wildcard, as patterns for the class and the member. */
export const STATIC_NAMES: [owners: RegExp, names: RegExp][] = [
  [
    /^Assert(ions)?$/,
    oneOf(
      "fail assert(True|False|(Not)?(Equals|Null|Same)|(Array|Iterable)Equals|Throws(Exactly)?|DoesNotThrow|All|InstanceOf|Timeout|That(ThrownBy|Code|ExceptionOfType)?)",
    ),
  ],
  [/^Assum(e|ptions)$/, oneOf("assume(True|False|That|NotNull)")],
  [
    /Mockito$|^ArgumentMatchers$/,
    oneOf(
      "mock spy when given verify(No(More)?Interactions)? times never atLeast(Once)? reset do(Return|Throw|Answer|Nothing) any(String|Int|Long|Boolean|List|Map)? eq argThat",
    ),
  ],
  [
    /Matchers$/,
    oneOf("is not equalTo (notN|n)ullValue instanceOf contains(String|InAnyOrder)? has(Size|Items?) empty"),
  ],
  [/^Collectors$/, oneOf("to(List|Set|Map) joining groupingBy")],
];

/** What the platform's methods return by convention, where the table does not list them. */
export const PLATFORM_RESULTS: [names: RegExp, type: string][] = [
  [
    oneOf(
      "toString get(Simple|Canonical|Local|Type|Node|Tag)?Name get(Localized)?Message toExternalForm readLine getHost(Name|Address)? getProtocol getScheme getQuery displayName encodeToString",
    ),
    "String",
  ],
  [/^((is|has|can)\p{Lu}|equals|contains|startsWith$|endsWith$|exists$|matches$|booleanValue$)/u, "boolean"],
  [
    oneOf(
      "size hashCode (lastI|i)ndexOf compare(To)?(IgnoreCase)? intValue nextInt codePointAt getLength remaining getPort get(Year|MonthValue|DayOfMonth|Hour|Minute|Second|Nano|Modifiers|ResponseCode)",
    ),
    "int",
  ],
  [oneOf("longValue nextLong toMillis toEpochMilli"), "long"],
  [oneOf("doubleValue nextDouble"), "double"],
  [oneOf("floatValue"), "float"],
  [oneOf("shortValue"), "short"],
  [oneOf("byteValue"), "byte"],
  [oneOf("charValue"), "char"],
];

/** Methods of the platform that give a value of the type that they are called on. */
export const KEEPS_TYPE = oneOf(
  "valueOf of([A-Z][a-z]+)* now getDefault getInstance randomUUID fromString (plus|minus)([A-Z][a-z]+)? wrap allocate",
);
