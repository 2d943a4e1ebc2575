/** Several declarations that differ only in name: `each("fun $(): Int", "first last")`. */
const each = (template: string, names: string): string =>
  names
    .trim()
    .split(/\s+/)
    .map((name) => template.replaceAll("$", name))
    .join("\n");

const ANY = "vararg args: Any?";
const TEST = "test: (T) -> Boolean";

/** What keeps a sequence a sequence, and makes a list of any other collection. */
const transforms = (from: string, to: string): string => `
${each(`fun <T> ${from}<T>.$(${TEST}): ${to}<T>`, "filter filterNot takeWhile dropWhile takeLastWhile dropLastWhile")}
${each(`fun <T> ${from}<T>.$(${ANY}): ${to}<T>`, "filterNotNull distinct sorted sortedDescending reversed asReversed shuffled take drop takeLast dropLast slice plus minus plusElement")}
${each(`fun <T> ${from}<T>.$(key: (T) -> Any?): ${to}<T>`, "sortedBy sortedByDescending distinctBy")}
${each(`fun <T, R> ${from}<T>.$(f: (T) -> R): ${to}<R>`, "map mapNotNull")}
${each(`fun <T, R> ${from}<T>.$(f: (Int, T) -> R): ${to}<R>`, "mapIndexed mapIndexedNotNull")}
${each(`fun <T> ${from}<T>.$(size: Int, step: Int = 1, partialWindows: Boolean = false): ${to}<List<T>>`, "chunked windowed")}
fun <T> ${from}<T>.filterIndexed(test: (Int, T) -> Boolean): ${to}<T>
fun <R> ${from}<*>.filterIsInstance(): ${to}<R>
fun <R> ${from}<*>.filterIsInstance(type: Class<R>): ${to}<R>
fun <T> ${from}<T>.sortedWith(order: Comparator<T>): ${to}<T>
fun <T, R> ${from}<T>.flatMap(f: (T) -> Iterable<R>): ${to}<R>
fun <T, R> ${from}<T>.flatMapIndexed(f: (Int, T) -> Iterable<R>): ${to}<R>
fun <T> ${from}<Iterable<T>>.flatten(): ${to}<T>
fun <T> ${from}<T>.withIndex(): ${to}<IndexedValue<T>>
fun <T, R> ${from}<T>.zip(other: Iterable<R>): ${to}<Pair<T, R>>
fun <T, R, V> ${from}<T>.zip(other: Iterable<R>, f: (T, R) -> V): ${to}<V>
fun <T> ${from}<T>.zipWithNext(): ${to}<Pair<T, T>>
fun <T, R> ${from}<T>.zipWithNext(f: (T, T) -> R): ${to}<R>`;

const JOINING = `separator: Any = "", prefix: Any = "", postfix: Any = "", limit: Int = 0, truncated: Any = "", transform: (T) -> Any? = {}`;

const SCOPE_FUNCTIONS = `
fun <T, R> T.let(block: (T) -> R): R
fun <T, R> T.use(block: (T) -> R): R
fun <T, R> T.run(block: T.() -> R): R
fun <R> run(block: () -> R): R
fun <T, R> with(receiver: T, block: T.() -> R): R
fun <T> T.apply(block: T.() -> Unit): T
fun <T> T.also(block: (T) -> Unit): T
${each(`fun <T> T.$(${TEST}): T`, "takeIf takeUnless")}
fun <A, B> A.to(that: B): Pair<A, B>
fun repeat(times: Int, action: (Int) -> Unit)
fun <R> synchronized(lock: Any, block: () -> R): R
${each("fun <T> $(value: T?, lazyMessage: () -> Any = {}): T", "requireNotNull checkNotNull")}
${each(`fun $(${ANY})`, "require check assert print println")}
${each(`fun $(${ANY}): Nothing`, "error TODO")}
data class Pair<A, B>(val first: A, val second: B)
data class Triple<A, B, C>(val first: A, val second: B, val third: C)
class Lazy<T>(val value: T)
fun <T> lazy(mode: Any = 0, initializer: () -> T): Lazy<T>
fun <T> Lazy<T>.getValue(owner: Any?, property: Any?): T
class Result<T>
fun <R> runCatching(block: () -> R): Result<R>
fun <T, R> T.runCatching(block: T.() -> R): Result<R>
${each(`fun <T> Result<T>.$(${ANY}): T`, "getOrNull getOrThrow getOrDefault")}
fun <T> Result<T>.getOrElse(f: (Throwable) -> T): T
${each("fun <T, R> Result<T>.$(f: (T) -> R): Result<R>", "map mapCatching")}
fun <T> Result<T>.onSuccess(f: (T) -> Unit): Result<T>
${each("fun <T> Result<T>.$(f: (Throwable) -> Any?): Result<T>", "onFailure recover")}
fun <T, R> Result<T>.fold(onSuccess: (T) -> R, onFailure: (Throwable) -> R): R
val <T> kotlin.reflect.KClass<T>.java: Class<T>
val <T> T.javaClass: Class<T>
val <T> Class<T>.kotlin: kotlin.reflect.KClass<T>
val Enum<*>.name: String
val Enum<*>.ordinal: Int`;

const COLLECTIONS = `
interface Sequence<T> : Iterable<T>
class ArrayDeque<T> : MutableList<T>
class IntRange : Iterable<Int>
data class IndexedValue<T>(val index: Int, val value: T)
${each("fun <T> $(vararg items: T): List<T>", "listOf mutableListOf arrayListOf listOfNotNull emptyList")}
${each("fun <T> $(vararg items: T): Set<T>", "setOf mutableSetOf hashSetOf linkedSetOf sortedSetOf setOfNotNull emptySet")}
${each("fun <T> $(vararg items: T): Sequence<T>", "sequenceOf emptySequence")}
${each("fun <T> $(vararg items: T): Array<T>", "arrayOf emptyArray")}
${each("fun <K, V> $(vararg pairs: Pair<K, V>): Map<K, V>", "mapOf mutableMapOf hashMapOf linkedMapOf sortedMapOf emptyMap")}
${["Int", "Long", "Short", "Byte", "Char", "Float", "Double", "Boolean"].map((type) => `fun ${type.toLowerCase()}ArrayOf(${ANY}): ${type}Array`).join("\n")}
fun <T> enumValues(): Array<T>
fun <T> enumValueOf(name: String): T
fun <T> arrayOfNulls(size: Int): Array<T>
fun <T> Array(size: Int, init: (Int) -> T): Array<T>
${each("fun <T> $(size: Int, init: (Int) -> T): List<T>", "List MutableList")}
${each("fun <T> build$(capacity: Int = 0, block: $<T>.() -> Unit): $<T>", "List Set")}
fun <K, V> buildMap(capacity: Int = 0, block: Map<K, V>.() -> Unit): Map<K, V>
fun <T> sequence(block: () -> Unit): Sequence<T>
fun <T> generateSequence(seed: T?, next: (T) -> T?): Sequence<T>
fun <T> generateSequence(next: () -> T?): Sequence<T>
${transforms("Iterable", "List")}
${transforms("Sequence", "Sequence")}
${each(`fun <T> Iterable<T>.$(${TEST} = {}): T`, "first firstOrNull last lastOrNull single singleOrNull find findLast")}
${each(`fun <T> Iterable<T>.$(${ANY}): T`, "elementAt elementAtOrNull getOrNull getOrElse random randomOrNull min max minOrNull maxOrNull removeAt removeFirstOrNull removeLastOrNull component1 component2 component3 component4")}
${each("fun <T> Iterable<T>.$(key: (T) -> Any?): T", "minBy maxBy minByOrNull maxByOrNull")}
${each("fun <T, R> Iterable<T>.$(f: (T) -> R): R", "sumOf minOf maxOf minOfOrNull maxOfOrNull firstNotNullOf firstNotNullOfOrNull")}
${each(`fun <T> Iterable<T>.$(${TEST} = {}): Boolean`, "any all none removeAll retainAll")}
${each(`fun <T> Iterable<T>.$(${TEST} = {}): Int`, "count indexOfFirst indexOfLast")}
${each(`fun Iterable<*>.$(${ANY}): Boolean`, "isEmpty isNotEmpty isNullOrEmpty contains addAll")}
${each(`fun Iterable<*>.$(${ANY})`, "plusAssign minusAssign sort")}
${each("fun <T> Iterable<T>.$(f: (T) -> Any?)", "forEach sortBy sortByDescending")}
fun <T> Iterable<T>.forEachIndexed(f: (Int, T) -> Unit)
fun <T> Iterable<T>.onEach(f: (T) -> Unit): List<T>
fun <T> Sequence<T>.onEach(f: (T) -> Unit): Sequence<T>
fun <T> Iterable<T>.sortWith(order: Comparator<T>)
${each("fun <T> Iterable<T>.$(): List<T>", "toList toMutableList asList asIterable")}
${each(`fun <T> Iterable<T>.$(${ANY}): Set<T>`, "toSet toMutableSet toHashSet toSortedSet union intersect subtract")}
${each(`fun <T> Set<T>.$(${ANY}): Set<T>`, "plus minus")}
${each(`fun <T> Array<T>.$(${ANY}): Array<T>`, "plus copyOf copyOfRange sliceArray")}
fun <T> Iterable<T>.toTypedArray(): Array<T>
${each("fun <T> $<T>.asSequence(): Sequence<T>", "Iterable Iterator")}
${each(`fun <C> C.$(${ANY}): C`, "orEmpty ifEmpty ifBlank coerceAtLeast coerceAtMost coerceIn")}
${each("fun <T, C> Iterable<T>.$(destination: C, f: (T) -> Any? = {}): C", "toCollection mapTo mapNotNullTo flatMapTo filterTo filterNotTo associateTo associateByTo groupByTo")}
fun <T, R> Iterable<T>.fold(initial: R, operation: (R, T) -> R): R
fun <T, R> Iterable<T>.foldRight(initial: R, operation: (T, R) -> R): R
fun <T, R> Iterable<T>.foldIndexed(initial: R, operation: (Int, R, T) -> R): R
${each("fun <T> Iterable<T>.$(operation: (T, T) -> T): T", "reduce reduceOrNull")}
fun <T> Iterable<T>.partition(${TEST}): Pair<List<T>, List<T>>
fun <T> Iterable<T>.joinToString(${JOINING}): String
fun <T, A> Iterable<T>.joinTo(buffer: A, ${JOINING}): A
fun <T, K, V> Iterable<T>.associate(f: (T) -> Pair<K, V>): Map<K, V>
fun <T, K> Iterable<T>.associateBy(key: (T) -> K): Map<K, T>
fun <T, K, V> Iterable<T>.associateBy(keySelector: (T) -> K, valueTransform: (T) -> V): Map<K, V>
fun <T, V> Iterable<T>.associateWith(value: (T) -> V): Map<T, V>
fun <T, K> Iterable<T>.groupBy(key: (T) -> K): Map<K, List<T>>
fun <T, K, V> Iterable<T>.groupBy(keySelector: (T) -> K, valueTransform: (T) -> V): Map<K, List<V>>
fun <T> Iterable<T>.groupingBy(key: (T) -> Any?): Grouping
fun <K, V> Iterable<Pair<K, V>>.toMap(): Map<K, V>
${each("fun <T> $(vararg keys: (T) -> Any?): Comparator<T>", "compareBy compareByDescending")}
${each("fun <T> Comparator<T>.$(key: (T) -> Any?): Comparator<T>", "thenBy thenByDescending")}
${each("val Iterable<*>.$: Int", "size lastIndex")}
val Iterable<*>.indices: IntRange
${each("fun Int.$(other: Int): IntRange", "rangeTo rangeUntil until downTo")}
fun IntRange.step(step: Int): IntRange
val <K> Map<K, *>.keys: Set<K>
val <V> Map<*, V>.values: Collection<V>
val <K, V> Map<K, V>.entries: Set<Map.Entry<K, V>>
fun <K> Map.Entry<K, *>.component1(): K
fun <V> Map.Entry<*, V>.component2(): V
${each(`fun <V> Map<*, V>.$(${ANY}): V`, "getValue getOrElse getOrPut")}
${each(`fun <K, V> Map<K, V>.$(${ANY}): Map<K, V>`, "plus minus toMap toMutableMap toSortedMap withDefault")}
${each("fun <K, V> Map<K, V>.$(test: (Map.Entry<K, V>) -> Boolean): Map<K, V>", "filter filterNot onEach")}
fun <K, V> Map<K, V>.filterKeys(test: (K) -> Boolean): Map<K, V>
fun <K, V> Map<K, V>.filterValues(test: (V) -> Boolean): Map<K, V>
fun <K, V, R> Map<K, V>.mapValues(f: (Map.Entry<K, V>) -> R): Map<K, R>
fun <K, V, R> Map<K, V>.mapKeys(f: (Map.Entry<K, V>) -> R): Map<R, V>
fun <K, V> Map<K, V>.toList(): List<Pair<K, V>>`;

const TEXT = `
${each(
  `fun CharSequence.$(${ANY}): String`,
  `plus trim trimStart trimEnd substring substringAfter substringBefore substringAfterLast substringBeforeLast removePrefix removeSuffix
  removeSurrounding removeRange replaceRange replaceFirst replaceFirstChar lowercase uppercase toLowerCase toUpperCase capitalize decapitalize
  padStart padEnd repeat reversed take takeLast drop dropLast takeWhile dropWhile takeLastWhile dropLastWhile filter filterNot slice format
  trimIndent prependIndent replaceIndent`,
)}
fun CharSequence.trimMargin(marginPrefix: String = ""): String
fun CharSequence.replace(oldValue: Any, newValue: Any, ignoreCase: Boolean = false): String
${each("fun CharSequence.$(other: Any?, startIndex: Any = 0, ignoreCase: Boolean = false): Boolean", "startsWith endsWith contains equals matches")}
${each("fun CharSequence.$(): Boolean", "isEmpty isNotEmpty isBlank isNotBlank isNullOrEmpty isNullOrBlank toBoolean")}
${each("fun CharSequence.$(other: Any, startIndex: Int = 0, ignoreCase: Boolean = false): Int", "indexOf lastIndexOf indexOfAny")}
${each("fun CharSequence.$(vararg delimiters: Any, ignoreCase: Boolean = false, limit: Int = 0): List<String>", "split lines")}
${each(`fun CharSequence.$(${ANY}): Sequence<String>`, "splitToSequence lineSequence")}
${each(`fun CharSequence.$(${ANY}): ByteArray`, "toByteArray encodeToByteArray")}
fun CharSequence.toCharArray(): CharArray
fun CharSequence.get(index: Int): Char
val CharSequence.length: Int
val Char.code: Int
${each("fun Char.$(): Boolean", "isDigit isLetter isLetterOrDigit isWhitespace isUpperCase isLowerCase")}
${each("fun Char.$(): Char", "lowercaseChar uppercaseChar")}
${each(`fun Any.to$(${ANY}): $\nfun CharSequence.to$OrNull(${ANY}): $`, "Int Long Short Byte Char Float Double")}
fun buildString(capacity: Int = 0, block: StringBuilder.() -> Unit): String
fun <A : Appendable> A.appendLine(${ANY}): A
${each(`fun java.io.File.$(${ANY}): java.io.File`, "resolve resolveSibling relativeTo")}
fun java.io.File.readLines(): List<String>
class Regex
fun CharSequence.toRegex(${ANY}): Regex
${each(`fun Regex.$(${ANY}): MatchResult`, "find matchEntire")}
fun Regex.findAll(${ANY}): Sequence<MatchResult>
class MatchResult(val value: String, val groupValues: List<String>, val range: IntRange)`;

/**
 * The parts of the standard library that carry a repository's types. Kotlin's collections and strings are Java's types,
 * so only their extensions stand here. The packages that every file imports are all written as `kotlin`.
 */
export const library: Record<string, string> = {
  "kotlin.kt": `package kotlin\n${SCOPE_FUNCTIONS}\n${COLLECTIONS}\n${TEXT}\n`,
  "kotlin.reflect.kt": "package kotlin.reflect\nclass KClass<T>(val simpleName: String, val qualifiedName: String)\n",
  "kotlin.properties.kt": `package kotlin.properties
fun interface ReadOnlyProperty<T, V> { fun getValue(thisRef: T, property: kotlin.reflect.KProperty<*>): V }
interface ReadWriteProperty<T, V> : ReadOnlyProperty<T, V>
fun interface PropertyDelegateProvider<T, D> { fun provideDelegate(thisRef: T, property: kotlin.reflect.KProperty<*>): D }
object Delegates {
  fun <T> notNull(): ReadWriteProperty<Any, T>
  ${each("fun <T> $(initialValue: T, onChange: (Any, T, T) -> Any): ReadWriteProperty<Any, T>", "observable vetoable")}
}
`,
  "kotlinx.coroutines.kt": `package kotlinx.coroutines
${each("fun <T> $(context: Any = 0, block: () -> T): T", "withContext runBlocking coroutineScope supervisorScope withTimeout withTimeoutOrNull")}
interface Deferred<T> { fun await(): T }
fun <T> Any.async(context: Any = 0, start: Any = 0, block: () -> T): Deferred<T>
fun <T> async(context: Any = 0, start: Any = 0, block: () -> T): Deferred<T>
fun <T> Iterable<Deferred<T>>.awaitAll(): List<T>
`,
  "kotlin.test.kt": `package kotlin.test
${each(`fun $(${ANY})`, "assertEquals assertNotEquals assertTrue assertFalse assertNull assertSame assertNotSame assertContains assertContentEquals assertFails")}
fun <T> assertNotNull(actual: T?, message: String = ""): T
${each(`fun <T> $(${ANY}): T`, "assertFailsWith assertIs")}
fun fail(${ANY}): Nothing
`,
};
