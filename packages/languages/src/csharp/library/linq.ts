/** One declaration for each name in a list, in place of `$`. */
export const each = (names: string, declaration: string): string =>
  names
    .split(" ")
    .map((name) => `static ${declaration.replace("$", name)};`)
    .join("\n");

/** The operators that sequences and queries share. `lambda` spells the type of a function. */
function operators(sequence: string, ordered: string, lambda: (types: string) => string): string {
  const source = `this ${sequence}<T> source`;
  return [
    each("Where TakeWhile SkipWhile", `${sequence}<T> $<T>(${source}, ${lambda("T, bool")} test)`),
    each("Select", `${sequence}<R> $<T, R>(${source}, ${lambda("T, R")} map)`),
    each("SelectMany", `${sequence}<R> $<T, R>(${source}, ${lambda("T, IEnumerable<R>")} map)`),
    each(
      "SelectMany",
      `${sequence}<R> $<T, C, R>(${source}, ${lambda("T, IEnumerable<C>")} map, ${lambda("T, C, R")} join)`,
    ),
    each(
      "OrderBy OrderByDescending ThenBy ThenByDescending",
      `${ordered}<T> $<T, K>(${source}, ${lambda("T, K")} key, IComparer<K> order = null)`,
    ),
    each(
      "GroupBy",
      `${sequence}<IGrouping<K, T>> $<T, K>(${source}, ${lambda("T, K")} key, IEqualityComparer<K> same = null)`,
    ),
    each(
      "Skip Take SkipLast TakeLast Distinct Reverse DefaultIfEmpty Order",
      `${sequence}<T> $<T>(${source}, object how = null)`,
    ),
    each("Concat Union Except Intersect", `${sequence}<T> $<T>(${source}, IEnumerable<T> other, object same = null)`),
    each("Cast OfType", `${sequence}<T> $<T>(this ${sequence} source)`),
  ].join("\n");
}

const SOURCE = "this IEnumerable<T> source";

export const LINQ = {
  "System.Linq": `
interface IGrouping<out K, out T> : IEnumerable<T> { K Key; } interface IOrderedEnumerable<out T> : IEnumerable<T> {}
interface ILookup<K, T> : IEnumerable<IGrouping<K, T>> { IEnumerable<T> this[K key] { get; } bool Contains(K key); }
interface IQueryable : IEnumerable { Expression Expression; Type ElementType; }
interface IQueryable<out T> : IEnumerable<T>, IQueryable {} interface IOrderedQueryable<out T> : IQueryable<T> {}
static class Queryable {
${operators("IQueryable", "IOrderedQueryable", (types) => `Expression<Func<${types}>>`)}
${each("AsQueryable", `IQueryable<T> $<T>(${SOURCE})`)} }
static class Enumerable {
${operators("IEnumerable", "IOrderedEnumerable", (types) => `Func<${types}>`)}
${each("Where", `IEnumerable<T> $<T>(${SOURCE}, Func<T, int, bool> test)`)}
${each("Select", `IEnumerable<R> $<T, R>(${SOURCE}, Func<T, int, R> map)`)}
${each("First FirstOrDefault Last LastOrDefault Single SingleOrDefault", `T $<T>(${SOURCE}, Func<T, bool> test = null)`)}
${each("ElementAt ElementAtOrDefault", `T $<T>(${SOURCE}, Index at)`)}
${each("Any All", `bool $<T>(${SOURCE}, Func<T, bool> test = null)`)}
${each("Count", `int $<T>(${SOURCE}, Func<T, bool> test = null)`)}
${each("Contains", `bool $<T>(${SOURCE}, T item, IEqualityComparer<T> same = null)`)}
${each("SequenceEqual", `bool $<T>(${SOURCE}, IEnumerable<T> other, object same = null)`)}
${each("Min Max Sum", `T $<T>(${SOURCE})`)} ${each("Min Max Sum Average", `R $<T, R>(${SOURCE}, Func<T, R> map)`)}
${each("MinBy MaxBy", `T $<T, K>(${SOURCE}, Func<T, K> key)`)}
${each("DistinctBy", `IEnumerable<T> $<T, K>(${SOURCE}, Func<T, K> key)`)}
${each("Append Prepend", `IEnumerable<T> $<T>(${SOURCE}, T item)`)}
static IEnumerable<T> AsEnumerable<T>(${SOURCE}); static T[] ToArray<T>(${SOURCE}); static List<T> ToList<T>(${SOURCE});
static HashSet<T> ToHashSet<T>(${SOURCE}, object same = null); static IEnumerable<T[]> Chunk<T>(${SOURCE}, int size);
static Dictionary<K, T> ToDictionary<T, K>(${SOURCE}, Func<T, K> key, IEqualityComparer<K> same = null);
static Dictionary<K, V> ToDictionary<T, K, V>(${SOURCE}, Func<T, K> key, Func<T, V> value, object same = null);
static ILookup<K, T> ToLookup<T, K>(${SOURCE}, Func<T, K> key, IEqualityComparer<K> same = null);
static ILookup<K, V> ToLookup<T, K, V>(${SOURCE}, Func<T, K> key, Func<T, V> value);
static IEnumerable<IGrouping<K, V>> GroupBy<T, K, V>(${SOURCE}, Func<T, K> key, Func<T, V> value);
static IEnumerable<R> GroupBy<T, K, R>(${SOURCE}, Func<T, K> key, Func<K, IEnumerable<T>, R> map);
static IEnumerable<R> Join<T, U, K, R>(${SOURCE}, IEnumerable<U> other, Func<T, K> a, Func<U, K> b, Func<T, U, R> map);
static IEnumerable<R> GroupJoin<T, U, K, R>(${SOURCE}, IEnumerable<U> other, Func<T, K> a, Func<U, K> b, Func<T, IEnumerable<U>, R> map);
static IEnumerable<R> Zip<T, U, R>(${SOURCE}, IEnumerable<U> other, Func<T, U, R> map);
static IEnumerable<(T First, U Second)> Zip<T, U>(${SOURCE}, IEnumerable<U> other);
static T Aggregate<T>(${SOURCE}, Func<T, T, T> fold); static A Aggregate<T, A>(${SOURCE}, A seed, Func<A, T, A> fold);
static IEnumerable<T> Empty<T>(); static IEnumerable<T> Repeat<T>(T item, int count); static Any<IEnumerable<int>> Range; }`,

  "System.Linq.Expressions": `
class Expression { ExpressionType NodeType; Type Type; Any<ParameterExpression> Parameter, Variable;
  Any<ConstantExpression> Constant; Any<MemberExpression> Property, Field, MakeMemberAccess, PropertyOrField;
  Any<MethodCallExpression> Call; Any<UnaryExpression> Convert, Not, TypeAs, Throw; Any<NewExpression> New;
  Any<BinaryExpression> Assign, Equal, NotEqual, AndAlso, OrElse, Coalesce; Any<LambdaExpression> Lambda;
  Any<Expression> Block, Condition, Default, Invoke, IfThen, IfThenElse, Empty; Expression<T> Lambda<T>(params object[] parts); }
class LambdaExpression : Expression { Expression Body; ReadOnlyCollection<ParameterExpression> Parameters; Type ReturnType;
  Any<Delegate> Compile; }
class Expression<T> : LambdaExpression { T Compile(); } enum ExpressionType {}
class ParameterExpression : Expression { string Name; } class ConstantExpression : Expression { object Value; }
class MemberExpression : Expression { Expression Expression; MemberInfo Member; } class NewExpression : Expression {}
class UnaryExpression : Expression { Expression Operand; } class BinaryExpression : Expression { Expression Left, Right; }
class MethodCallExpression : Expression { Expression Object; MethodInfo Method; ReadOnlyCollection<Expression> Arguments; }`,
};
