import { oneOf } from "../../java/library.js";

const named = (home: string, names: string): [string, string][] =>
  names.split(" ").map((name) => [name, `${home}.${name}`]);

const withMutable = ([name, type]: [string, string]): [string, string][] => [
  [name, type],
  [`Mutable${name}`, type],
];

/** Kotlin's names for Java's types. */
export const JAVA_TYPES = new Map<string, string>([
  ["Any", "java.lang.Object"],
  ...named("java.lang", "String CharSequence Number Comparable Enum Throwable"),
  ...named("java.util", "ArrayList HashMap HashSet LinkedHashMap LinkedHashSet Comparator"),
  ...[
    ...named("java.lang", "Iterable"),
    ...named("java.util", "Iterator ListIterator Collection List Set Map"),
  ].flatMap(withMutable),
]);

export const PRIMITIVES = new Map<string, string>([
  ..."Int Long Short Byte Char Float Double Boolean"
    .split(" ")
    .map((name): [string, string] => [name, name.toLowerCase()]),
  ["Unit", "void"],
  ["Nothing", "nothing"],
]);

export const STRING_MEMBERS = oneOf("toString");

/** Further types that need no import. */
export const OTHER_TYPES = oneOf(`
  Annotation Suppress Deprecated DeprecationLevel ReplaceWith OptIn RequiresOptIn PublishedApi DslMarker SinceKotlin Target Retention
  Repeatable MustBeDocumented Annotation(Target|Retention) Jvm\\w+ Throws Volatile Synchronized Transient Strictfp UnsafeVariance
  Experimental(StdlibApi|UnsignedTypes) U(Int|Long|Short|Byte)(Array)? Function\\d* MatchGroup RegexOption Charsets Typography Grouping
  LazyThreadSafetyMode KotlinVersion NotImplementedError (NoSuchElement|ConcurrentModification)Exception RandomAccess
  Abstract(Mutable)?(Collection|List|Set|Map|Iterator) (Int|Long|Char)Progression Closed(FloatingPoint)?Range Metadata`);

/** Further functions that need no import and no receiver. */
export const OTHER_FUNCTIONS = oneOf(
  "readLine readln(OrNull)? maxOf minOf compareValues(By)? (natural|reverse)Order nulls(First|Last) suspend",
);
