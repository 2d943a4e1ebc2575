const immutable = (name: string, kind = "class"): string => `
${kind} ${name}<T> : IReadOnlyList<T>, IList<T> { ${name}<T> Empty; int Length; Any<${name}<T>> Add, AddRange, Remove; }
static class ${name} { static ${name}<T> Create<T>(params T[] items); static ${name}<T> To${name}<T>(this IEnumerable<T> items); }`;

export const COLLECTIONS = {
  "System.Collections": `
interface IEnumerable { IEnumerator GetEnumerator(); } interface IEnumerator { object Current; bool MoveNext(); void Reset(); }
interface ICollection : IEnumerable { int Count; } interface IList : ICollection { object this[int at] { get; } }
interface IDictionary : ICollection { object this[object key] { get; } ICollection Keys, Values; }`,

  "System.Collections.Generic": `
interface IEnumerable<out T> : IEnumerable { IEnumerator<T> GetEnumerator(); }
interface IEnumerator<out T> : IEnumerator, IDisposable { T Current; }
interface IAsyncEnumerable<out T> { Any<IAsyncEnumerator<T>> GetAsyncEnumerator;
  Any<IAsyncEnumerable<T>> ConfigureAwait, WithCancellation; }
interface IAsyncEnumerator<out T> : IAsyncDisposable { T Current; ValueTask<bool> MoveNextAsync(); }
interface IReadOnlyCollection<out T> : IEnumerable<T> { int Count; }
interface IReadOnlyList<out T> : IReadOnlyCollection<T> { T this[Index at] { get; } }
interface ICollection<T> : IEnumerable<T> { int Count; bool IsReadOnly; void Add(T item); bool Remove(T item);
  bool Contains(T item); void Clear(); void CopyTo(T[] items, int at); }
interface IList<T> : ICollection<T> { T this[Index at] { get; } int IndexOf(T item); void Insert(int at, T item);
  void RemoveAt(int at); }
interface ISet<T> : ICollection<T> { bool Add(T item); Any<void> UnionWith, ExceptWith, IntersectWith;
  Any<bool> SetEquals, Overlaps, IsSubsetOf, IsSupersetOf; }
interface IReadOnlySet<T> : IReadOnlyCollection<T> { bool Contains(T item); }
interface IReadOnlyDictionary<K, V> : IReadOnlyCollection<KeyValuePair<K, V>> { V this[K key] { get; }
  IEnumerable<K> Keys; IEnumerable<V> Values; bool ContainsKey(K key); bool TryGetValue(K key, out V value); }
interface IDictionary<K, V> : ICollection<KeyValuePair<K, V>> { V this[K key] { get; } ICollection<K> Keys;
  ICollection<V> Values; bool ContainsKey(K key); bool TryGetValue(K key, out V value); void Add(K key, V value);
  bool Remove(K key); }
interface IComparer<in T> { int Compare(T a, T b); }
interface IEqualityComparer<in T> { bool Equals(T a, T b); int GetHashCode(T item); }
class Comparer<T> : IComparer<T> { Comparer<T> Default; Comparer<T> Create(Comparison<T> compare); }
class EqualityComparer<T> : IEqualityComparer<T> { EqualityComparer<T> Default; }
struct KeyValuePair<K, V> { KeyValuePair(K key, V value); K Key; V Value; void Deconstruct(out K key, out V value); }
class KeyValuePair { KeyValuePair<K, V> Create<K, V>(K key, V value); }
class List<T> : IList<T>, IReadOnlyList<T>, IList { T this[Index at] { get; } void AddRange(IEnumerable<T> items);
  T[] ToArray(); ReadOnlyCollection<T> AsReadOnly(); void ForEach(Action<T> work); T Find(Predicate<T> test);
  T FindLast(Predicate<T> test); List<T> FindAll(Predicate<T> test); int FindIndex(Predicate<T> test);
  bool Exists(Predicate<T> test); bool TrueForAll(Predicate<T> test); int RemoveAll(Predicate<T> test);
  List<R> ConvertAll<R>(Converter<T, R> convert); void Sort(Comparison<T> compare); Any<List<T>> GetRange;
  Any<void> Sort, Reverse, InsertRange, RemoveRange; }
class Dictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V>, IDictionary { V this[K key] { get; }
  ICollection<K> Keys; ICollection<V> Values; bool TryAdd(K key, V value); bool Remove(K key, out V value);
  bool ContainsValue(V value); }
class SortedDictionary<K, V> : Dictionary<K, V> {} class SortedList<K, V> : Dictionary<K, V> {}
class HashSet<T> : ISet<T>, IReadOnlySet<T> { int RemoveWhere(Predicate<T> test); }
class SortedSet<T> : HashSet<T> { T Min, Max; }
class Queue<T> : IReadOnlyCollection<T> { void Enqueue(T item); T Dequeue(); T Peek(); bool TryDequeue(out T item);
  bool TryPeek(out T item); void Clear(); }
class Stack<T> : IReadOnlyCollection<T> { void Push(T item); T Pop(); T Peek(); bool TryPop(out T item);
  bool TryPeek(out T item); void Clear(); }
class PriorityQueue<T, P> { int Count; void Enqueue(T item, P priority); T Dequeue(); T Peek();
  bool TryDequeue(out T item, out P priority); }
class LinkedList<T> : ICollection<T> { LinkedListNode<T> First, Last; Any<LinkedListNode<T>> AddFirst, AddLast; }
class LinkedListNode<T> { T Value; LinkedListNode<T> Next, Previous; }
static class CollectionExtensions { static V GetValueOrDefault<K, V>(this IReadOnlyDictionary<K, V> all, K key, V other = default);
  static bool TryAdd<K, V>(this IDictionary<K, V> all, K key, V value); }`,

  "System.Collections.ObjectModel": `
class Collection<T> : IList<T>, IReadOnlyList<T> { IList<T> Items; }
class ReadOnlyCollection<T> : IList<T>, IReadOnlyList<T> {} class ObservableCollection<T> : Collection<T> {}
class KeyedCollection<K, T> : Collection<T> { T this[K key] { get; } bool Contains(K key); }
class ReadOnlyDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> {}`,

  "System.Collections.Concurrent": `
class ConcurrentDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> { V GetOrAdd(K key, Func<K, V> make);
  V GetOrAdd(K key, V value); V GetOrAdd<A>(K key, Func<K, A, V> make, A arg); bool TryAdd(K key, V value);
  V AddOrUpdate(K key, Func<K, V> add, Func<K, V, V> update); V AddOrUpdate(K key, V value, Func<K, V, V> update);
  bool TryRemove(K key, out V value); }
class ConcurrentQueue<T> : Queue<T> {} class ConcurrentStack<T> : Stack<T> {}
class ConcurrentBag<T> : IReadOnlyCollection<T> { void Add(T item); bool TryTake(out T item); }
class BlockingCollection<T> : ConcurrentBag<T> { Any<T> Take; Any<IEnumerable<T>> GetConsumingEnumerable; }`,

  "System.Collections.Immutable": `${immutable("ImmutableArray", "struct")} ${immutable("ImmutableList")}
${immutable("ImmutableHashSet")} interface IImmutableList<T> : IReadOnlyList<T> {}
class ImmutableDictionary<K, V> : IReadOnlyDictionary<K, V>, IDictionary<K, V> { ImmutableDictionary<K, V> Empty;
  Any<ImmutableDictionary<K, V>> Add, SetItem, Remove; }`,

  "System.Collections.Frozen": `
class FrozenDictionary<K, V> : IReadOnlyDictionary<K, V>, IDictionary<K, V> {} class FrozenSet<T> : ISet<T>, IReadOnlySet<T> {}`,
};
