const tasks = (name: string, kind: string, base: string): string => `
${kind} ${name}<T>${base} { T Result; Any<${name}<T>> ConfigureAwait, WaitAsync; Any<TaskAwaiter<T>> GetAwaiter;
  Any<Task<T>> AsTask; Task<R> ContinueWith<R>(Func<Task<T>, R> next, params object[] how); }`;

const TASK = `bool IsCompleted, IsFaulted, IsCanceled, IsCompletedSuccessfully; Any<TaskAwaiter<void>> GetAwaiter;`;

export const PLATFORM = {
  "System.Threading.Tasks": `
class Task : IDisposable { ${TASK} Task CompletedTask; AggregateException Exception; Any<void> Wait, WaitAll;
  Any<Task> ConfigureAwait, WaitAsync, Delay, Yield, WhenAll, WhenAny, ContinueWith, FromException, FromCanceled;
  Task<T> FromResult<T>(T result); Task<T> FromException<T>(Exception error);
  Task Run(Action work, params object[] how); Task Run(Func<Task> work, params object[] how);
  Task<T> Run<T>(Func<T> work, params object[] how); Task<T> Run<T>(Func<Task<T>> work, params object[] how);
  Task<T[]> WhenAll<T>(IEnumerable<Task<T>> all); Task<T[]> WhenAll<T>(params Task<T>[] all);
  Task<Task<T>> WhenAny<T>(IEnumerable<Task<T>> all); }
struct ValueTask { ${TASK} ValueTask CompletedTask; Any<ValueTask> ConfigureAwait; Any<Task> AsTask;
  ValueTask<T> FromResult<T>(T result); }
${tasks("Task", "class", " : Task")} ${tasks("ValueTask", "struct", "")}
class TaskCompletionSource<T> { Task<T> Task; void SetResult(T result); bool TrySetResult(T result); }
class Parallel { void ForEach<T>(IEnumerable<T> items, Action<T> work); void For(int from, int to, Action<int> work);
  Task ForEachAsync<T>(IEnumerable<T> items, Func<T, CancellationToken, ValueTask> work); }`,

  "System.Threading": `
struct CancellationToken { CancellationToken None; bool IsCancellationRequested; Any<void> ThrowIfCancellationRequested; }
class CancellationTokenSource : IDisposable { CancellationToken Token; Any<void> Cancel, CancelAfter;
  Any<CancellationTokenSource> CreateLinkedTokenSource; }
class AsyncLocal<T> { T Value; } class ThreadLocal<T> : IDisposable { T Value; } class Timeout { TimeSpan InfiniteTimeSpan; }
class Interlocked { T Exchange<T>(ref T at, T value); T CompareExchange<T>(ref T at, T value, T old);
  T Increment<T>(ref T at); T Decrement<T>(ref T at); }
class Volatile { T Read<T>(ref T at); }`,

  "System.Threading.Channels": `
class Channel { Channel<T> CreateBounded<T>(object how); Channel<T> CreateUnbounded<T>(params object[] how); }
class Channel<T> { ChannelReader<T> Reader; ChannelWriter<T> Writer; } class ChannelWriter<T> { bool TryWrite(T item); }
class ChannelReader<T> { bool TryRead(out T item); Any<ValueTask<T>> ReadAsync; Any<IAsyncEnumerable<T>> ReadAllAsync; }`,

  "System.Runtime.CompilerServices": `struct TaskAwaiter<T> { T GetResult(); } class Unsafe { T As<T>(object value); }`,

  "System.Text": `
sealed class StringBuilder { int Length; char this[int at] { get; }
  Any<StringBuilder> Append, AppendLine, AppendFormat, AppendJoin, Insert, Remove, Replace, Clear; }
class Encoding { Encoding UTF8, ASCII, Unicode; Any<string> GetString; Any<byte[]> GetBytes; }`,

  "System.Text.RegularExpressions": `
class Regex { Any<Match> Match; Any<MatchCollection> Matches; Any<bool> IsMatch; Any<string> Replace, Escape;
  Any<string[]> Split; string Replace(string text, Func<Match, string> change); }
class Group { string Value, Name; int Index, Length; bool Success; } class Match : Group { GroupCollection Groups; }
class GroupCollection : IReadOnlyList<Group> { Group this[string name] { get; } }
class MatchCollection : IReadOnlyList<Match> {} enum RegexOptions {}`,

  "System.Text.Json": `
class JsonSerializer { Any<string> Serialize; T Deserialize<T>(params object[] from); ValueTask<T> DeserializeAsync<T>(params object[] from); }`,

  "System.Net.Http.Json": `
static class HttpContentJsonExtensions { static Task<T> ReadFromJsonAsync<T>(this HttpContent content, params object[] how); }
static class HttpClientJsonExtensions { static Task<T> GetFromJsonAsync<T>(this HttpClient client, params object[] how); }`,

  "System.IO": `
class Stream : IDisposable, IAsyncDisposable { Stream Null; long Length, Position; Any<int> Read; Any<void> Write, Flush, CopyTo, Close;
  Any<Task> WriteAsync, FlushAsync, CopyToAsync; Any<Task<int>> ReadAsync; Any<long> Seek; }
class MemoryStream : Stream { Any<byte[]> ToArray; } class FileStream : Stream {}
class TextWriter : IDisposable, IAsyncDisposable { TextWriter Null; Any<void> Write, WriteLine, Flush, Close;
  Any<Task> WriteAsync, WriteLineAsync, FlushAsync; Any<TextWriter> Synchronized; }
class StringWriter : TextWriter { Any<StringBuilder> GetStringBuilder; } class StreamWriter : TextWriter {}
class TextReader : IDisposable { Any<string> ReadLine, ReadToEnd; Any<Task<string>> ReadLineAsync, ReadToEndAsync; Any<int> Read, Peek; }
class StringReader : TextReader {} class StreamReader : TextReader {}
class Path { Any<string> Combine, Join, GetFileName, GetExtension, GetFullPath, GetDirectoryName, GetTempPath, GetFileNameWithoutExtension; }
class File { Any<string> ReadAllText; Any<Task<string>> ReadAllTextAsync; Any<string[]> ReadAllLines, ReadLines;
  Any<byte[]> ReadAllBytes; Any<FileStream> Open, OpenRead, OpenWrite, Create; Any<bool> Exists; }`,

  "System.Globalization": `
class CultureInfo : IFormatProvider { string Name; CultureInfo InvariantCulture, CurrentCulture, CurrentUICulture, Parent;
  Any<CultureInfo> GetCultureInfo; }`,

  "System.Diagnostics": `
class Stopwatch { TimeSpan Elapsed; long ElapsedMilliseconds; Any<Stopwatch> StartNew; Any<void> Start, Stop, Restart; }`,

  "System.Reflection": `
class MemberInfo { string Name; Type DeclaringType, ReflectedType; Any<object[]> GetCustomAttributes; Any<bool> IsDefined; }
class MethodBase : MemberInfo { Any<ParameterInfo[]> GetParameters; Any<object> Invoke; Any<Type[]> GetGenericArguments; }
class MethodInfo : MethodBase { Type ReturnType; Any<MethodInfo> MakeGenericMethod, GetGenericMethodDefinition; }
class ConstructorInfo : MethodBase {} class ParameterInfo { string Name; Type ParameterType; }
class PropertyInfo : MemberInfo { Type PropertyType; MethodInfo GetMethod, SetMethod; Any<object> GetValue; Any<void> SetValue; }
class FieldInfo : MemberInfo { Type FieldType; Any<object> GetValue; Any<void> SetValue; }
class TypeInfo : Type { Any<Type> AsType; } enum BindingFlags {}
class Assembly { string FullName, Location; Any<Type[]> GetTypes, GetExportedTypes; IEnumerable<TypeInfo> DefinedTypes;
  IEnumerable<Type> ExportedTypes; Any<Assembly> Load, GetExecutingAssembly, GetEntryAssembly, GetAssembly; }
static class CustomAttributeExtensions { static T GetCustomAttribute<T>(this object on, params object[] how);
  static IEnumerable<T> GetCustomAttributes<T>(this object on, params object[] how); }`,
};
