import { expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";

test("routes take the paths of their groups, also through functions and resources", async () => {
  const { routes, requests } = await endpointsOf(`
    //- src/main/kotlin/App.kt
    package shop
    import io.ktor.http.*
    import io.ktor.resources.*
    import io.ktor.server.application.*
    import io.ktor.server.resources.*
    import io.ktor.server.routing.*
    const val API = "/api"
    @Resource("/articles") class Articles {
      @Resource("{id}") class Id(val parent: Articles = Articles(), val id: Long)
    }
    fun Application.module(cache: Map<String, String>) {
      routing {
        val version = 1
        get("/") { cache.get("/not-a-route"); page() }
        route("$API/v\${version}") {
          authenticate { users("users") }
          route("files/{path...}", HttpMethod.Put) { handle { } }
        }
        get<Articles.Id> { }
        for (page in listOf("about", "help")) get("/$page/{part?}") { }
      }
    }
    fun Route.users(name: String) = route(name) {
      post<User> { }
      delete("{id}") { }
    }
    class User
    fun page() = html { head { } }
  `);
  expect(routes).toEqual([
    "DELETE /api/v1/users/{id} -> line 25",
    "GET / -> line 14",
    "GET /about/{part} -> line 20",
    "GET /articles/{id} -> line 19",
    "GET /help/{part} -> line 20",
    "POST /api/v1/users -> line 24",
    "PUT /api/v1/files/{path} -> line 17",
  ]);
  expect(requests).toEqual([]);
});

test("the client and the test client send requests, and a map's get sends none", async () => {
  const { routes, requests } = await endpointsOf(`
    //- src/main/kotlin/Billing.kt
    import io.ktor.client.HttpClient
    import io.ktor.client.plugins.defaultRequest
    import io.ktor.client.request.get
    import io.ktor.client.request.post
    import io.ktor.server.routing.Route
    import io.ktor.server.routing.get
    import io.ktor.server.routing.route
    class Billing(private val plain: HttpClient, private val host: String = "http://tax") {
      private val http = HttpClient { defaultRequest { url("http://billing/api/") } }
      suspend fun invoice(id: Int) = http.get("invoices/$id")
      suspend fun health() = http.get("/health")
      suspend fun rate(names: Map<String, String>) = plain.post { url("$host/rates"); names.get("/x") }
    }
    fun Route.proxy() = route("/proxy") {
      get("/all") { }
    }
    //- src/test/kotlin/AppTest.kt
    import io.ktor.client.request.*
    import io.ktor.server.testing.*
    import kotlin.test.Test
    class AppTest {
      @Test fun \`lists all\`() = testApplication {
        client.get("/proxy/all")
        val json = createClient { }
        json.delete("/proxy/1") { }
      }
    }
  `);
  expect(routes).toEqual(["GET /proxy/all -> line 15"]);
  expect(requests).toEqual([
    "AppTest.lists all -> DELETE /proxy/1",
    "AppTest.lists all -> GET /proxy/all",
    "Billing.health -> GET /health",
    "Billing.invoice -> GET /api/invoices/{}",
    "Billing.rate -> POST /rates",
  ]);
});
