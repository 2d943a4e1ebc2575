import { expect, test } from "vitest";
import { endpointsOf } from "../../../../../test/support/frameworks.js";

test("clients take their URLs from settings, beans, builders and wrappers", async () => {
  const { requests } = await endpointsOf(`
    //- src/main/resources/application.properties
    stock.url=http://stock:8080/api
    //- src/main/java/Clients.java
    import org.springframework.beans.factory.annotation.*;
    import org.springframework.cloud.openfeign.FeignClient;
    import org.springframework.context.annotation.Bean;
    import org.springframework.http.*;
    import org.springframework.web.bind.annotation.*;
    import org.springframework.web.client.*;
    import org.springframework.web.reactive.function.client.WebClient;
    import org.springframework.web.service.annotation.*;
    import org.springframework.web.util.UriComponentsBuilder;
    class Beans {
      @Bean WebClient bills(WebClient.Builder builder) { return builder.baseUrl("http://bills/b").filter(null).build(); }
      @Bean WebClient mail() { return WebClient.create("http://mail/m"); }
    }
    class Clients {
      @Value("\${stock.url}") String stock;
      RestTemplate rest;
      @Qualifier("mail") WebClient other;
      final WebClient bills;
      final RestClient own;
      Clients(WebClient bills, @Value("\${own.url:http://own/o}") String url) {
        this.bills = bills;
        own = RestClient.builder().baseUrl(url).build();
      }
      void template() { rest.getForObject(stock + "/items/{id}", String.class, 1); }
      void send(String path) { rest.exchange(stock + path, HttpMethod.PUT, null, String.class); }
      void wrapped() { send("/counts"); }
      void built() { rest.postForEntity(UriComponentsBuilder.fromUriString(stock).pathSegment("a", "b").queryParam("q", 1).build().toUri(), null, null); }
      void byName() { bills.get().uri(uri -> uri.path("/open/{id}").build(1)).retrieve(); }
      void byQualifier() { other.method(HttpMethod.POST).uri("/send"); }
      void byConstructor() { own.delete().uri("/all"); }
    }
    @FeignClient(name = "users", path = "/u") interface Users { @GetMapping("/{id}") String one(int id); }
    @HttpExchange("/notes") interface Notes { @PostExchange("/new") void add(); }
  `);
  expect(requests).toEqual([
    "Clients.built -> POST /api/a/b",
    "Clients.byConstructor -> DELETE /o/all",
    "Clients.byName -> GET /b/open/{}",
    "Clients.byQualifier -> POST /m/send",
    "Clients.template -> GET /api/items/{}",
    "Clients.wrapped -> PUT /api/counts",
    "Notes.add -> POST /notes/new",
    "Users.one -> GET /u/{}",
  ]);
});

test("test clients and pages are inside the context path", async () => {
  const { requests } = await endpointsOf(`
    //- src/main/resources/application.properties
    server.servlet.context-path=/shop
    //- src/main/resources/templates/cart.html
    <a href="list.html" th:href="@{/a/{id}(id=\${cart.id})}">one</a>
    <form th:action="@{'/b/' + \${cart.id} + '/pay'}" method="post"></form>
    <a th:href="@{|/c/\${id}|}">two</a> <a th:href="@{__\${id}__/edit}">relative</a>
    //- src/test/java/CartTest.java
    import org.springframework.boot.test.web.client.TestRestTemplate;
    import org.springframework.test.web.reactive.server.WebTestClient;
    import org.springframework.test.web.servlet.MockMvc;
    import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.*;
    class CartTest {
      MockMvc mvc; TestRestTemplate rest; WebTestClient client;
      void mock() { mvc.perform(get("/a/{id}", 1)); mvc.perform(multipart("/files")); }
      void template() { rest.delete("/b"); }
      void reactive() { client.mutate().build().put().uri("/c").exchange(); }
    }
  `);
  expect(requests).toEqual([
    "CartTest.mock -> GET /shop/a/{}",
    "CartTest.mock -> POST /shop/files",
    "CartTest.reactive -> PUT /shop/c",
    "CartTest.template -> DELETE /shop/b",
    "src/main/resources/templates/cart.html -> GET /shop/a/{}",
    "src/main/resources/templates/cart.html -> GET /shop/c/{}",
    "src/main/resources/templates/cart.html -> GET {}",
    "src/main/resources/templates/cart.html -> POST /shop/b/{}/pay",
  ]);
});
