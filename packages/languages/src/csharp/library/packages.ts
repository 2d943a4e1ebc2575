import { each } from "./linq.js";

const QUERY = "this IQueryable<T> source";
const TEST = "Expression<Func<T, bool>> test = null, CancellationToken token = default";

/** The widespread packages through which values of a repository's own types pass. */
export const PACKAGES = {
  "Microsoft.Extensions.DependencyInjection": `
static class ServiceProviderServiceExtensions {
${each("GetService GetRequiredService GetKeyedService GetRequiredKeyedService", "T $<T>(this IServiceProvider from, object key = null)")}
static IEnumerable<T> GetServices<T>(this IServiceProvider from); }`,

  "Microsoft.Extensions.Configuration": `
static class ConfigurationBinder { ${each("Get GetValue", "T $<T>(this IConfiguration from, params object[] how)")} }`,

  "Microsoft.Extensions.Options": `
interface IOptions<out T> { T Value; } interface IOptionsSnapshot<out T> : IOptions<T> { Any<T> Get; }
interface IOptionsMonitor<out T> { T CurrentValue; Any<T> Get; } class Options { IOptions<T> Create<T>(T value); }`,

  "Microsoft.EntityFrameworkCore": `
class DbSet<T> : IQueryable<T> { Any<T> Find; Any<ValueTask<T>> FindAsync; Any<dynamic> Add, AddAsync, AddRange, Update, Remove; }
static class EntityFrameworkQueryableExtensions {
${each("FirstAsync FirstOrDefaultAsync SingleAsync SingleOrDefaultAsync", `Task<T> $<T>(${QUERY}, ${TEST})`)}
${each("FirstAsync FirstOrDefaultAsync SingleAsync SingleOrDefaultAsync", `Task<T> $<T>(${QUERY}, CancellationToken token)`)}
${each("AnyAsync AllAsync", `Task<bool> $<T>(${QUERY}, ${TEST})`)} ${each("CountAsync", `Task<int> $<T>(${QUERY}, ${TEST})`)}
${each("AsNoTracking AsSplitQuery IgnoreQueryFilters", `IQueryable<T> $<T>(${QUERY})`)}
static IQueryable<T> Include<T, P>(${QUERY}, Expression<Func<T, P>> path); static IQueryable<T> ThenInclude<T>(${QUERY}, LambdaExpression path);
static Task<List<T>> ToListAsync<T>(${QUERY}, params object[] how); static Task<T[]> ToArrayAsync<T>(${QUERY}, params object[] how); }`,

  "Newtonsoft.Json": `class JsonConvert { Any<string> SerializeObject; T DeserializeObject<T>(params object[] from); }`,

  Xunit: `
class Assert { ${each("IsType IsAssignableFrom Throws ThrowsAny", "T $<T>(object given, params object[] more)")}
${each("ThrowsAsync ThrowsAnyAsync", "Task<T> $<T>(params object[] given)")}
static T Single<T>(IEnumerable<T> items, Predicate<T> test = null); static void All<T>(IEnumerable<T> items, Action<T> check);
${each("Contains DoesNotContain", "void $<T>(IEnumerable<T> items, Predicate<T> test)")}
static void Collection<T>(IEnumerable<T> items, params Action<T>[] checks); }`,

  Moq: `
class Mock<T> { T Object; dynamic Setup(Expression<Action<T>> call); dynamic Setup<R>(Expression<Func<T, R>> call);
  dynamic Verify(Expression<Action<T>> call, params object[] how); dynamic SetupGet<R>(Expression<Func<T, R>> read); }
class Mock { T Of<T>(); } class It { T IsAny<T>(); T Is<T>(Expression<Func<T, bool>> test); }`,

  NSubstitute: `
class Substitute { T For<T>(params object[] args); } class Arg { T Any<T>(); T Is<T>(Expression<Predicate<T>> test); }
static class SubstituteExtensions { ${each("Received DidNotReceive ReceivedWithAnyArgs", "T $<T>(this T substitute, int times = 1)")} }`,
};
