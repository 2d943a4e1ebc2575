import { expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";

const WEB = `<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><ImplicitUsings>enable</ImplicitUsings></PropertyGroup></Project>`;

test("controllers and minimal APIs serve routes, and HttpClient requests them", async () => {
  const { routes, requests } = await endpointsOf(`
    //- Shop.csproj
    ${WEB}
    //- Program.cs
    global using Microsoft.AspNetCore.Mvc;
    var builder = WebApplication.CreateBuilder(args);
    builder.Services.AddHttpClient<Stock>(client => client.BaseAddress = new Uri("http://stock/v1/"));
    var app = builder.Build();
    app.MapGet("/ping", () => "pong");
    app.MapGroup("/api").RequireAuthorization().MapCarts("carts");
    app.MapControllerRoute(name: "default", pattern: "{controller=Home}/{action=Index}/{id?}");
    //- Carts.cs
    static class Carts {
      public static void MapCarts(this IEndpointRouteBuilder routes, string name) {
        routes.MapGroup(name).MapDelete("/{id:guid}", Empty);
      }
      static void Empty(Guid id) {}
    }
    //- Controllers.cs
    [ApiController, Route("api/[controller]")]
    public abstract class Api : ControllerBase {}
    public class ItemsController : Api {
      [HttpGet("{id:int}")] public void Find(int id) {}
      [HttpPost, Route("[action]")] public void ImportAsync() {}
      [HttpGet("~/all")] public void All() {}
      [NonAction] public void Help() {}
      void Check() {}
    }
    public class HomeController : Controller { [HttpGet] public void Index() {} }
    //- Stock.cs
    class Stock(HttpClient http) {
      Task Count(int id) => http.GetFromJsonAsync<int>($"counts/{id}");
      Task Drop() => http.SendAsync(new HttpRequestMessage(HttpMethod.Delete, "counts"));
    }
    //- ItemsTests.cs
    using Microsoft.AspNetCore.Mvc.Testing;
    class ItemsTests(WebApplicationFactory<Program> factory) {
      [Fact] async Task Finds() => await factory.CreateClient().GetAsync("/api/items/1");
    }
  `);
  expect(routes).toMatchInlineSnapshot(`
    [
      "DELETE /api/carts/{id} -> Carts.Empty",
      "GET / -> HomeController.Index",
      "GET /Home -> HomeController.Index",
      "GET /Home/Index/{id} -> HomeController.Index",
      "GET /all -> ItemsController.All",
      "GET /api/Items/{id} -> ItemsController.Find",
      "GET /ping -> line 5",
      "POST /api/Items/Import -> ItemsController.ImportAsync",
    ]
  `);
  expect(requests).toMatchInlineSnapshot(`
    [
      "ItemsTests.Finds -> GET /api/items/1",
      "Stock.Count -> GET /v1/counts/{}",
      "Stock.Drop -> DELETE /v1/counts",
    ]
  `);
});
