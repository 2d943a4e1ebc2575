import { wordSet } from "@codereach/model";

const exceptions = (names: string): string => names.replace(/\w+/g, "$&Exception");
const attributes = (names: string): string => names.replace(/\w+/g, "$&Attribute");

/** By namespace, common types of which only the name is known. A `using` does not say what it brings in. */
export const LISTED_TYPES: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    System: `${exceptions(`Argument ArgumentNull ArgumentOutOfRange InvalidOperation NotSupported NotImplemented Format
      ObjectDisposed OperationCanceled Timeout InvalidCast IndexOutOfRange NullReference Overflow UnauthorizedAccess
      Application PlatformNotSupported DivideByZero`)} ${attributes("Obsolete Flags Serializable AttributeUsage ThreadStatic")}
      GC AppDomain AppContext BitConverter Buffer HashCode Version TimeZoneInfo TimeProvider UriBuilder UriKind ValueType
      AttributeTargets ArraySegment FormattableString ValueTuple MathF Half OperatingSystem Progress`,
    "System.Collections": "ArrayList Hashtable BitArray DictionaryEntry IComparer IEqualityComparer",
    "System.Collections.Generic": "KeyNotFoundException",
    "System.ComponentModel": `INotifyPropertyChanged PropertyChangedEventArgs PropertyChangedEventHandler TypeConverter
      TypeDescriptor EditorBrowsableState ${attributes("Description DefaultValue DisplayName EditorBrowsable")}`,
    "System.ComponentModel.DataAnnotations": attributes(
      "Required Key Range StringLength MaxLength Display EmailAddress",
    ),
    "System.Diagnostics": `Debug Trace Process ProcessStartInfo Activity ActivitySource StackTrace Debugger
      ${attributes("Conditional DebuggerDisplay DebuggerStepThrough")}`,
    "System.Diagnostics.CodeAnalysis":
      attributes(`NotNull NotNullWhen NotNullIfNotNull MaybeNull MaybeNullWhen AllowNull
      DoesNotReturn SuppressMessage ExcludeFromCodeCoverage DynamicallyAccessedMembers RequiresUnreferencedCode`),
    "System.Globalization": "NumberStyles DateTimeStyles NumberFormatInfo DateTimeFormatInfo",
    "System.IO": `Directory FileInfo DirectoryInfo FileMode FileAccess FileShare SeekOrigin SearchOption BinaryReader
      BinaryWriter ${exceptions("IO FileNotFound DirectoryNotFound InvalidData EndOfStream")}`,
    "System.Net": "HttpStatusCode IPAddress WebUtility Dns",
    "System.Net.Http": `HttpClient HttpMethod HttpRequestMessage HttpResponseMessage HttpContent StringContent
      FormUrlEncodedContent HttpRequestException HttpMessageHandler HttpClientHandler DelegatingHandler IHttpClientFactory`,
    "System.Runtime.CompilerServices": `MethodImplOptions RuntimeHelpers
      ${attributes("MethodImpl CallerMemberName CallerArgumentExpression InternalsVisibleTo")}`,
    "System.Runtime.InteropServices": `Marshal MemoryMarshal RuntimeInformation ${attributes("DllImport StructLayout")}`,
    "System.Text.Json": "JsonSerializerOptions JsonElement JsonDocument JsonException",
    "System.Threading":
      "Thread Monitor SemaphoreSlim Timer ManualResetEvent ManualResetEventSlim SynchronizationContext Lock",
    "System.Threading.Tasks": "TaskCanceledException TaskScheduler TaskCompletionSource",
    "Microsoft.Extensions.Configuration": "IConfiguration ConfigurationBuilder",
    "Microsoft.Extensions.DependencyInjection": "IServiceCollection ServiceCollection IServiceScopeFactory",
    "Microsoft.Extensions.Hosting": "Host HostBuilder IHost IHostBuilder IHostedService BackgroundService",
    "Microsoft.Extensions.Logging": "ILogger ILoggerFactory LogLevel",
    "Microsoft.VisualStudio.TestTools.UnitTesting": `Assert CollectionAssert StringAssert
      ${attributes("TestClass TestMethod DataRow TestInitialize TestCleanup")}`,
    "NUnit.Framework": `Assert Is Has Does Throws CollectionAssert StringAssert
      ${attributes("Test TestFixture TestCase TestCaseSource SetUp TearDown OneTimeSetUp")}`,
    Xunit: `Record IClassFixture IAsyncLifetime TheoryData ${attributes("Fact Theory InlineData MemberData Trait Collection")}`,
  }).map(([namespace, names]) => [namespace, wordSet(names)]),
);
