import { expect, test } from "vitest";
import { analyse, checkCalls, memoryTree } from "../../../../test/support/analyse.js";
import { csharp } from "./index.js";

test("namespaces, usings and projects decide what a name means", () =>
  checkCalls(`
    //- Directory.Build.props
    <Project><PropertyGroup><ImplicitUsings>enable</ImplicitUsings></PropertyGroup></Project>
    //- Core/Core.csproj
    <Project Sdk="Microsoft.NET.Sdk" />
    //- Core/Cart.cs
    namespace Shop.Core;
    public partial class Cart { public void Add() {} } // def: add
    public static class Prices { public static void Round() {} } // def: round
    //- Core/Cart.Totals.cs
    namespace Shop { namespace Core {
      partial class Cart { public void Total() => Add(); } // def: total; calls: add
    } }
    //- Other/Other.csproj
    <Project />
    //- Other/Cart.cs
    namespace Shop.App; public class Cart { public void Total() {} }
    //- App/App.csproj
    <Project><ItemGroup><ProjectReference Include="..\\Core\\Core.csproj" /><Using Include="Shop.Core" /></ItemGroup></Project>
    //- App/Usings.cs
    global using static Shop.Core.Prices;
    global using Basket = Shop.Core.Cart;
    //- App/Page.cs
    namespace Shop.App;
    class Page { void Show(List<Cart> carts, Basket basket) {
      carts.First().Total(); // calls: total
      basket.Add(); // calls: add
      Round(); // calls: round
    } }
  `));

test("overloads are chosen as the compiler does, and not at all where a type is missing", () =>
  checkCalls(`
    //- Log.cs
    class Log {
      public void Put(string text, int level = 0) {} // def: text
      public void Put(long number) {} // def: number
      public void Put<T>(string text, T one, bool flag) {} // def: generic
      public void Put(string text, params object[] all) {} // def: all
      public void Run(Action work) {} // def: action
      public void Run(Func<int> work) {} // def: func
      void Each<T>(T item, Action<T> work) {} // def: each
      void Each<T>(object item, Action<T> work) {}
      T Pick<T>(T one) => one; // def: pick
      void Use(int a, int b) {
        Put("a"); // calls: text
        Put(level: 1, text: "a"); // calls: text
        Put(a * b); // calls: number
        Put("a", this, true); // calls: generic
        var flag = (object)Pick<int>(a); // calls: pick
        Put("a", this, this); // calls: all
        Each((object)a, it => { }); // calls: each
        Run(() => 1); // calls: func
        Run(() => { }); // calls: action
        Put(Missing.Value); // calls: none
      }
    }
  `));

test("types flow through extensions, lambdas, queries, tasks, patterns and records", () =>
  checkCalls(`
    //- Shop.cs
    record Item(string Name, Item? Next) { // def: item
      public void Ship() {} // def: ship
    }
    static class Extensions {
      public static T Twice<T>(this T it, Action<T> work) where T : class => it; // def: twice
      public static void Ship(this Item item) {}
      extension(Item item) { public Item Last => item; }
    }
    class Shop(Dictionary<string, Item> stock) {
      async Task Run(Task<Item[]> all, object any) {
        foreach (var item in await all) item.Ship(); // calls: ship
        stock["a"].Twice(it => it.Next?.Ship()); // calls: twice, ship
        if (stock.TryGetValue("a", out var found)) found.Last.Ship(); // calls: ship
        (from pair in stock select pair.Value).Single().Ship(); // calls: ship
        stock.Select(pair => new { pair.Value }).First().Value.Ship(); // calls: ship
        if (any is Item { Next: var next }) next.Ship(); // calls: ship
        var (_, after) = Make();
        after.Ship(); // calls: ship
        Item Make() => new("a", null); // calls: item
      }
    }
  `));

test("an extension is linked on a library's value only where its type is known to fit", () =>
  checkCalls(`
    //- Program.cs
    var builder = WebApplication.CreateBuilder(args);
    builder.Services.AddScoped<Setup>().AddShop(); // calls: add
    builder.Build().MapGroup("/api").WithTags("a").MapShop(); // calls: map
    Vendor.Connect().AddShop(); // calls: none
    Vendor.Connect().Dump(); // calls: none
    new VendorClient().AddShop(); // calls: none
    var response = await new HttpClient().GetAsync("/");
    (await response.Content.ReadAsStringAsync()).Dump(); // calls: dump
    //- Setup.cs
    static class Setup {
      public static void AddShop(this IServiceCollection services) {} // def: add
      public static void MapShop(this IEndpointRouteBuilder routes) {} // def: map
      public static void Dump(this object it) {} // def: dump
    }
  `));

test.each([
  ["All.sln", 'Project("{FAE04EC0}") = "Shop", "src\\Shop\\Shop.csproj", "{1}"\r\nEndProject\r\n'],
  ["All.slnx", '<Solution><Project Path="src/Shop/Shop.csproj" /></Solution>'],
])("%s tells its projects the solution's folder", async (name, text) => {
  const { needs, problems } = await csharp.readPackages(
    memoryTree({
      [`app/${name}`]: text,
      "app/build/Common.props": '<Project><ItemGroup><PackageReference Include="Polly" /></ItemGroup></Project>',
      "app/src/Shop/Shop.csproj": '<Project><Import Project="$(SolutionDir)build\\Common.props" /></Project>',
    }),
  );
  expect(needs).toMatchObject([{ name: "Polly", manifest: "app/src/Shop/Shop.csproj" }]);
  expect(problems.size).toBe(0);
});

test("overrides, explicit members and every branch of an #if are linked", () =>
  checkCalls(`
    //- Sinks.cs
    interface Sink<T> { // def: sink
      void Put(T item); // def: put
      int Size { get; } // def: size
    }
    abstract class Base : Sink<string> { // implements: sink
      public abstract void Put(string item); // def: base; overrides: put
      int Sink<string>.Size => 0; // overrides: size
    }
    interface Both : Sink<int>, Sink<string> {}
    #if !SKIP_EXTRAS
    static class Extras { public static void Fill(this string text, Both both) => both.Put(1); } // calls: put
    #endif
    class File : Base {
      public override void Put(string item) { // overrides: base
    #if NETFRAMEWORK
        Old(); // calls: old
    #else
        Flush(); // calls: usual, other
    #endif
      }
      void Old() {} // def: old
    #if NET8_0_OR_GREATER
      void Flush() {} // def: usual
    #else
      void Flush() {} // def: other
    #endif
    }
  `));

test("symbols have ids, docs and contracts, whatever the line ends", async () => {
  const source = `namespace Shop;
public class Cart {
  /// <summary>
  /// Adds an <see cref="Item"/>.
  /// </summary>
  /// <param name="count">How many.</param>
  protected Task<int> Add(ref Item item, int? count = 1) => default;
  public int Size { get; private set; }
  [Fact] public void Adds() {}
}`;
  const { symbols } = await analyse({ "Cart.cs": source });
  expect(symbols.slice(2)).toMatchObject([
    {
      id: "app:Cart.cs#Cart.Add(ref Item,int?)",
      doc: "Adds an Item.\n\ncount: How many.",
      docLine: 3,
      exported: true,
      contract: { result: "Task<int>", visibility: "protected" },
    },
    { kind: "FIELD", signature: "public int Size { get; private set; }", modifiers: ["accessor"] },
    { kind: "TEST", name: "Adds" },
  ]);
  expect((await analyse({ "Cart.cs": source.replaceAll("\n", "\r\n") })).symbols).toEqual(symbols);
});

test("project files give packages, with central versions, and a broken one is a problem of its own", async () => {
  const { provides, needs, problems } = await csharp.readPackages(
    memoryTree(`
      //- Directory.Packages.props
      <Project><PropertyGroup><Version>2.1.0</Version></PropertyGroup>
      <ItemGroup><PackageVersion Include="Polly" Version="$(Version)" /></ItemGroup></Project>
      //- src/Shop.csproj
      <Project><ItemGroup><PackageReference Include="polly" /></ItemGroup></Project>
      //- bad/Bad.csproj
      <Project><ItemGroup></Project>
    `),
  );
  expect(provides).toMatchObject([{ ecosystem: "nuget", name: "Shop", version: "2.1.0", root: "src" }]);
  expect(needs).toMatchObject([{ name: "polly", range: "2.1.0" }]);
  expect([...problems.keys()]).toEqual(["bad/Bad.csproj"]);
});

test("a dependency's extension method is reached by its package", async () => {
  const tree = memoryTree(
    { "Texts.cs": "namespace Kit; public static class Texts { public static void Shout(this string text) {} }" },
    "kit",
  );
  const provides = [{ ecosystem: "nuget", name: "Kit", version: null, root: "", entries: [] }];
  const { edges } = await analyse({ "Program.cs": 'using Kit;\n"a".Shout();' }, { dependencies: [{ tree, provides }] });
  expect(edges.filter(({ kind }) => kind === "CALLS").map(({ to }) => to)).toEqual([
    "nuget:Kit:Texts.cs#Texts.Shout(string)",
  ]);
});
