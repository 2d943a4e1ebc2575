const parsed = (type: string): string =>
  `Any<${type}> Parse, ParseExact; bool TryParse(object text, out ${type} result); ${type} MinValue, MaxValue;`;

const ordered = (type: string): string => `IComparable, IComparable<${type}>, IEquatable<${type}>, ISpanFormattable`;

const NUMBERS = "SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 IntPtr UIntPtr Single Double Decimal".split(" ");

const number = (type: string): string => `struct ${type} : ${ordered(type)}, IConvertible { ${parsed(type)} }`;

const moment = (type: string, more: string): string => `
struct ${type} : ${ordered(type)} { ${parsed(type)} ${more}
  ${type} Now, UtcNow, Today, UnixEpoch; TimeSpan TimeOfDay; DayOfWeek DayOfWeek; long Ticks; DateTime Date;
  int Year, Month, Day, Hour, Minute, Second, Millisecond, DayOfYear;
  Any<${type}> Add, AddYears, AddMonths, AddDays, AddHours, AddMinutes, AddSeconds, AddMilliseconds, AddTicks,
    ToLocalTime, ToUniversalTime, FromDateTime;
  static ${type} operator +(${type} a, TimeSpan b); static ${type} operator -(${type} a, TimeSpan b);
  static TimeSpan operator -(${type} a, ${type} b); ${type} Subtract(TimeSpan b); TimeSpan Subtract(${type} b); }`;

const MAX_INPUTS = 8;

const delegates = Array.from({ length: MAX_INPUTS }, (_, last) => {
  const types = Array.from({ length: last + 1 }, (_, index) => `T${index}`);
  const [variants, inputs] = [types.map((it) => `in ${it}`).join(), types.map((it) => `${it} a${it}`).join()];
  return `delegate void Action<${variants}>(${inputs}); delegate R Func<${variants}, out R>(${inputs});`;
});

const TUPLES = [..."ABCDEFG"].map((_, last, all) => all.slice(0, last + 1));

const tuple = (
  types: string[],
): string => `class Tuple<${types}> { ${types.map((it, at) => `${it} Item${at + 1};`).join(" ")}
  void Deconstruct(${types.map((it) => `out ${it} a${it}`)}); }`;

const span = (type: string): string => `
  int Length; bool IsEmpty; T this[int at] { get; } T this[Index at] { get; } ${type}<T> this[Range at] { get; }
  Any<${type}<T>> Slice, Trim, TrimStart, TrimEnd; Any<T[]> ToArray; Any<IEnumerator<T>> GetEnumerator; ${type}<T> Empty;
  Any<void> CopyTo; static implicit operator ${type}<T>(T[] items);`;

export const SYSTEM = `
delegate R Any<R>(params object[] args);
class Object { Any<string> ToString; Any<int> GetHashCode; Type GetType(); bool Equals(object other);
  static bool Equals(object a, object b); Any<bool> ReferenceEquals; object MemberwiseClone(); }
struct Void {} struct Range {} struct PointerTo<T> { T Target; T this[int at] { get; } }
struct Index { static implicit operator Index(int at); }
struct Nullable<T> { T Value; bool HasValue; Any<T> GetValueOrDefault; }
class Enum : IComparable, IFormattable, IConvertible { Any<bool> HasFlag, IsDefined; Any<string> GetName;
  Any<string[]> GetNames; T Parse<T>(params object[] args); T[] GetValues<T>(); Array GetValues(Type type); }
class Delegate { MethodInfo Method; object Target; Any<object> DynamicInvoke; Any<Delegate[]> GetInvocationList; }
interface IDisposable { void Dispose(); } interface IAsyncDisposable { ValueTask DisposeAsync(); }
interface IComparable { int CompareTo(object other); } interface IComparable<in T> { int CompareTo(T other); }
interface IEquatable<T> { bool Equals(T other); } interface ICloneable { object Clone(); }
interface IFormattable { string ToString(string format, IFormatProvider provider); } interface IConvertible {}
interface ISpanFormattable : IFormattable {}
interface IFormatProvider { object GetFormat(Type type); } interface IServiceProvider { object GetService(Type type); }
interface IProgress<in T> { void Report(T value); } interface IObservable<out T> { IDisposable Subscribe(IObserver<T> to); }
interface IObserver<in T> { void OnNext(T value); void OnError(Exception error); void OnCompleted(); }
delegate void Action(); delegate R Func<out R>(); delegate bool Predicate<in T>(T item); ${delegates.join("\n")}
delegate int Comparison<in T>(T a, T b); delegate R Converter<in T, out R>(T item);
delegate void EventHandler(object sender, EventArgs args); delegate void EventHandler<T>(object sender, T args);
class EventArgs { EventArgs Empty; } class Attribute {}
class Exception { string Message, StackTrace, Source; Exception InnerException; IDictionary Data;
  Any<Exception> GetBaseException; }
class AggregateException : Exception { ReadOnlyCollection<Exception> InnerExceptions; Any<AggregateException> Flatten; }
${NUMBERS.map(number).join("\n")}
struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, IConvertible { ${parsed("bool")} }
struct Char : ${ordered("char")}, IConvertible { Any<char> ToUpper, ToLower, ToUpperInvariant, ToLowerInvariant;
  Any<bool> IsDigit, IsLetter, IsLetterOrDigit, IsWhiteSpace, IsUpper, IsLower, IsPunctuation; char MinValue, MaxValue; }
sealed class String : IEnumerable<char>, IComparable, IComparable<string>, IEquatable<string>, IConvertible, ICloneable {
  int Length; string Empty; char this[Index at] { get; } string this[Range at] { get; }
  Any<string> Substring, Trim, TrimStart, TrimEnd, ToUpper, ToLower, ToUpperInvariant, ToLowerInvariant, Replace, Remove,
    Insert, PadLeft, PadRight, Format, Join, Normalize, ReplaceLineEndings;
  Any<bool> Contains, StartsWith, EndsWith, Equals; Any<string[]> Split; Any<char[]> ToCharArray;
  static Any<bool> IsNullOrEmpty, IsNullOrWhiteSpace; static Any<string> Concat;
  Any<int> IndexOf, LastIndexOf, IndexOfAny, Compare, CompareOrdinal; Any<ReadOnlySpan<char>> AsSpan;
  static implicit operator ReadOnlySpan<char>(string text); }
class Array : IList, ICloneable { int Length, Rank; Any<object> GetValue; Any<int> GetLength; Any<void> SetValue, CopyTo;
  static T[] Empty<T>(); static R[] ConvertAll<T, R>(T[] items, Converter<T, R> convert);
  static T Find<T>(T[] items, Predicate<T> test); static T[] FindAll<T>(T[] items, Predicate<T> test);
  static bool Exists<T>(T[] items, Predicate<T> test); static void ForEach<T>(T[] items, Action<T> work); }
sealed class ArrayOf<out T> : Array, IList<T>, IReadOnlyList<T> { T this[Index at] { get; } T this[long at] { get; }
  T[] this[Range at] { get; } Any<Span<T>> AsSpan; }
sealed class GridOf<T> : Array { T this[params long[] at] { get; } Any<IEnumerator<T>> GetEnumerator; }
struct ReadOnlySpan<T> { ${span("ReadOnlySpan")} }
struct Span<T> { ${span("Span")} static implicit operator ReadOnlySpan<T>(Span<T> items); }
struct ReadOnlyMemory<T> { ${span("ReadOnlyMemory")} ReadOnlySpan<T> Span; }
struct Memory<T> { ${span("Memory")} Span<T> Span; static implicit operator ReadOnlyMemory<T>(Memory<T> items); }
class Lazy<T> { Lazy(Func<T> make, params object[] more); T Value; bool IsValueCreated; }
class WeakReference<T> { bool TryGetTarget(out T target); }
${TUPLES.map(tuple).join("\n")}
class Tuple { ${TUPLES.map((types) => `Tuple<${types}> Create<${types}>(${types.map((it) => `${it} a${it}`)});`).join(" ")} }
struct Guid : ${ordered("Guid")} { ${parsed("Guid")} Guid Empty; Any<Guid> NewGuid; }
struct TimeSpan : ${ordered("TimeSpan")} { ${parsed("TimeSpan")} TimeSpan Zero; long Ticks;
  int Days, Hours, Minutes, Seconds, Milliseconds; double TotalDays, TotalHours, TotalMinutes, TotalSeconds, TotalMilliseconds;
  Any<TimeSpan> FromDays, FromHours, FromMinutes, FromSeconds, FromMilliseconds, FromTicks, Add, Subtract, Negate, Duration;
  static TimeSpan operator +(TimeSpan a, TimeSpan b); static TimeSpan operator -(TimeSpan a, TimeSpan b);
  static TimeSpan operator -(TimeSpan a); static TimeSpan operator *(TimeSpan a, double b); }
${moment("DateTime", "DateTimeKind Kind; Any<DateTime> SpecifyKind;")}
${moment("DateTimeOffset", "DateTime DateTime, UtcDateTime; TimeSpan Offset; static implicit operator DateTimeOffset(DateTime at);")}
${moment("DateOnly", "")} ${moment("TimeOnly", "")}
enum DayOfWeek {} enum DateTimeKind {} enum StringComparison {} enum StringSplitOptions {} enum TypeCode {}
class StringComparer : IComparer<string>, IEqualityComparer<string> {
  StringComparer Ordinal, OrdinalIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, CurrentCulture; }
class Uri { string AbsoluteUri, AbsolutePath, Host, Query, Scheme, OriginalString; Any<string> EscapeDataString; }
class Type : MemberInfo { string FullName, Namespace, AssemblyQualifiedName; Type BaseType; Assembly Assembly;
  Type[] GenericTypeArguments; Any<Type> GetGenericTypeDefinition, MakeGenericType, MakeArrayType, GetElementType, GetType;
  Any<Type[]> GetGenericArguments, GetInterfaces, GetNestedTypes; Any<TypeInfo> GetTypeInfo;
  Any<bool> IsAssignableFrom, IsAssignableTo, IsSubclassOf, IsInstanceOfType;
  Any<MethodInfo> GetMethod; Any<MethodInfo[]> GetMethods; Any<PropertyInfo> GetProperty; Any<PropertyInfo[]> GetProperties;
  Any<FieldInfo> GetField; Any<FieldInfo[]> GetFields; Any<MemberInfo[]> GetMember, GetMembers;
  Any<ConstructorInfo> GetConstructor; Any<ConstructorInfo[]> GetConstructors; }
class Nullable { Any<Type> GetUnderlyingType; }
class Activator { T CreateInstance<T>(); Any<object> CreateInstance; }
class Math { T Max<T>(T a, T b); T Min<T>(T a, T b); T Abs<T>(T a); T Clamp<T>(T a, T low, T high); T Floor<T>(T a);
  T Ceiling<T>(T a); T Truncate<T>(T a); T Round<T>(T a, params object[] how); Any<double> Pow, Sqrt, Log, Log10, Exp; }
class Convert { ${NUMBERS.map((type) => `Any<${type}> To${type};`).join(" ")} Any<bool> ToBoolean;
  Any<string> ToBase64String, ToHexString; Any<byte[]> FromBase64String; Any<object> ChangeType; }
class Random { Random Shared; Any<int> Next; Any<double> NextDouble; }
class Console { TextWriter Out, Error; TextReader In; Any<void> Write, WriteLine; Any<string> ReadLine; }
class Environment { string NewLine, MachineName, CurrentDirectory; Any<string> GetEnvironmentVariable; }
`;
