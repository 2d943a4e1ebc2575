import { unusedOf } from "@codereach/analysis";
import { scopeOf } from "@codereach/analysis/graph/targets/scope";
import { expect, test } from "vitest";
import { dependentNames } from "../../../../test/support/dependents.js";
import { brokenLines, markedLines, planOf, reviewOf } from "../../../../test/support/review.js";
import { checkUses } from "../../../../test/support/typed-uses.js";

test("queries, templates, settings and beans of a Spring application lead to their declarations", async () => {
  const indexed = await checkUses(`
    //- src/main/java/shop/Order.java
    package shop;
    import jakarta.persistence.*;
    @Entity public class Order {
      private int total;
      @Column(name = "remark") private String note;
      @ManyToOne private Shop shop;
      public int getTotal() { return total; }
      public void forgotten() {}
    }
    //- src/main/java/shop/Shop.java
    package shop;
    import jakarta.persistence.*;
    import java.util.List;
    @Entity public class Shop {
      private String city;
      @OneToMany(mappedBy = "shop") private List<Order> orders; // # uses: Order.shop
      public List<Order> getOrders() { return orders; }
    }
    //- src/main/java/shop/Orders.java
    package shop;
    import java.util.List;
    import org.springframework.data.jpa.repository.*;
    public interface Orders extends JpaRepository<Order, Long> {
      List<Order> findByShopCityOrderByTotalDesc(String city); // # uses: Order.shop Shop.city Order.total
      @Query("select o from Order o where o.total > 1") // # uses: Order Order.total
      List<Order> large();
    }
    //- src/main/java/shop/Pages.java
    package shop;
    import org.springframework.beans.factory.annotation.Value;
    import org.springframework.stereotype.Controller;
    import org.springframework.ui.Model;
    import org.springframework.web.bind.annotation.*;
    @Controller class Pages {
      @Value("\${shop.title}") String title;
      java.time.Clock clock;
      Orders orders;
      @GetMapping("/shop") String show(Model model, Limits limits) { model.addAttribute("shop", new Shop()); return "shop"; }
      @GetMapping("/order") @ResponseBody Order one() { orders.large(); return orders.findByShopCityOrderByTotalDesc("").get(0); }
    }
    //- src/main/java/shop/Wiring.java
    package shop;
    import org.springframework.boot.context.properties.ConfigurationProperties;
    import org.springframework.context.annotation.*;
    @Configuration class Wiring { @Bean java.time.Clock clock() { return null; } }
    @ConfigurationProperties("shop") record Limits(int pageSize) {}
    //- src/main/resources/application.yml
    shop: { title: Shop, page-size: 3 }
    //- src/main/resources/templates/shop.html
    <p th:each="it : \${shop.orders}" th:text="\${it.total}"></p> # uses: Shop.getOrders Order.getTotal
    <p th:replace="~{parts :: foot}" th:text="\${other.size}"></p> # uses: ?getSize ?isSize ?size
    <p>[[\${limits.pageSize}]]</p> # uses: Limits.pageSize
    //- src/main/resources/templates/parts.html
    <p th:fragment="foot"></p>
  `);
  const { graph, repo } = indexed;
  expect(await dependentNames(graph, "parts.html")).toEqual(["Pages.show", "src/main/resources/templates/shop.html"]);
  expect(await dependentNames(graph, "application.yml")).toEqual(
    expect.arrayContaining(["Limits.pageSize", "Pages.title"]),
  );
  expect(await dependentNames(graph, "Wiring.clock")).toEqual(["Pages.clock"]);
  const { symbols } = await unusedOf(scopeOf(graph, { repo }), null, true);
  expect(symbols.map(({ name }) => name)).toEqual(["forgotten", "clock"]);

  const rename = async (target, to) => {
    const { patches, caveats } = await planOf(indexed, target, { action: "RENAME", to });
    return {
      patch: patches[0].patch,
      warnings: caveats.filter(({ code }) => code === "STORED_NAME").map((it) => it.message),
    };
  };
  expect(await rename("Order.total", "sum")).toEqual({
    patch: expect.stringContaining("where o.sum > 1"),
    warnings: [expect.stringContaining("database column"), expect.stringContaining("derived query")],
  });
  expect(await rename("Order.getTotal", "getSum")).toEqual({
    patch: expect.stringContaining("{it.sum}"),
    warnings: [expect.stringContaining("serialised")],
  });
  expect((await rename("Order.note", "text")).warnings).not.toContainEqual(expect.stringContaining("column"));
});

test("a review finds the properties, settings and templates that are gone", async () => {
  const { review, head } = await reviewOf(`
    //- src/main/java/shop/Order.java
    package shop;
    @jakarta.persistence.Entity public class Order {
    -|   private int total;
    -|   public int getTotal() { return total; }
      private String note;
      private Order parent;
    -|   private Order origin;
    }
    //- src/main/java/shop/Orders.java
    package shop;
    import org.springframework.data.jpa.repository.*;
    public interface Orders extends JpaRepository<Order, Long> {
      Order findByTotal(int total); // broken
      Order findByParentTotalGreaterThan(int total); // broken
      Order findByOrigin_Note(String note); // broken
      Order findByParentNote(String note);
      Order findByNote(String note);
      @Query("select o from Order o where o.total > 1") // broken
      Order large();
    }
    //- src/main/java/shop/Pages.java
    package shop;
    import org.springframework.beans.factory.annotation.Value;
    import org.springframework.web.bind.annotation.*;
    @org.springframework.stereotype.Controller class Pages {
      @Value("\${shop.title}") String title; // broken
      @Value("\${shop.motto:none}") String motto;
      @GetMapping("/a") String show(Order order) { return "order"; }
      @GetMapping("/b") String other() { return "gone"; } // broken
    }
    //- src/main/resources/application.properties
    -| shop.title=Shop
    -| shop.motto=Buy
    server.port=1
    //- src/main/resources/templates/order.html
    <p th:text="\${order.total}"></p> // broken
    //- src/main/resources/templates/gone.html
    -| <p></p>
  `);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
});
