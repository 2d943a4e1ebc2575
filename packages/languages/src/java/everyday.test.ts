import { test } from "vitest";
import { checkCalls } from "../../../../test/support/analyse.js";

const SHOP = `
    //- shop/Order.java
    package shop;
    public class Order {
      public User owner;
      public void save() {} // def: order
      public User user() { return owner; } // def: userOf
    }
    //- shop/User.java
    package shop;
    public class User { public void save() {} } // def: user`;

test("a generic repository behind a service", () =>
  checkCalls(`${SHOP}
    //- shop/Service.java
    package shop;
    import java.util.*;
    interface Repo<T, K> { Optional<T> find(K key); } // def: find
    interface Orders extends Repo<Order, Long> {}
    abstract class Base<R extends Repo<?, ?>> { protected R repo; }
    class Service extends Base<Orders> {
      void run(User guest) {
        repo.find(1L).orElseThrow(IllegalStateException::new).save(); // calls: find, order
        repo.find(1L).orElseThrow(() -> new IllegalStateException()).save(); // calls: find, order
        repo.find(1L).map(Order::user).orElseGet(() -> guest).save(); // calls: find, userOf, user
        repo.find(1L).ifPresentOrElse(o -> o.save(), guest::save); // calls: find, order, user
        repo.find(1L).flatMap(o -> Optional.ofNullable(o.owner)).get().save(); // calls: find, user
      }
    }
  `));

test("reports made with collectors", () =>
  checkCalls(`${SHOP}
    //- shop/Report.java
    package shop;
    import static java.util.stream.Collectors.*;
    import java.util.*;
    class Report {
      void run(List<Order> all) {
        all.stream().collect(groupingBy(o -> o.owner)).forEach((u, os) -> os.get(0).save()); // calls: order
        all.stream().collect(groupingBy(o -> o.owner, TreeMap::new, toList())).forEach((u, os) -> u.save()); // calls: user
        all.stream().collect(groupingBy(o -> 1, mapping(o -> o.owner, toSet()))).get(1).forEach(u -> u.save()); // calls: user
        all.stream().collect(toMap(o -> 1, o -> o.owner, (a, b) -> a, LinkedHashMap::new)).get(1).save(); // calls: user
        all.stream().collect(partitioningBy(o -> true, toSet())).get(true).forEach(o -> o.save()); // calls: order
        all.stream().collect(maxBy(Comparator.comparing(o -> 1))).get().save(); // calls: order
        all.stream().collect(averagingInt(o -> o.user().hashCode())); // calls: userOf
      }
    }
  `));

test("maps, their entries and their views", () =>
  checkCalls(`${SHOP}
    //- shop/Index.java
    package shop;
    import java.util.*;
    class Index {
      private final Map<User, List<Order>> byUser = new HashMap<>();
      private final TreeMap<Long, Order> byTime = new TreeMap<>();
      void run(User user) {
        byUser.computeIfAbsent(user, k -> new ArrayList<>()).get(0).save(); // calls: order
        for (var entry : byUser.entrySet()) entry.getKey().save(); // calls: user
        byUser.values().stream().flatMap(List::stream).forEach(o -> o.save()); // calls: order
        byUser.entrySet().stream().sorted(Map.Entry.comparingByKey()).map(Map.Entry::getKey).forEach(u -> u.save()); // calls: user
        byTime.floorEntry(1L).getValue().save(); // calls: order
        new ArrayList<>(byUser.keySet()).get(0).save(); // calls: user
      }
    }
  `));

test("futures and executors", () =>
  checkCalls(`${SHOP}
    //- shop/Jobs.java
    package shop;
    import java.util.concurrent.*;
    class Jobs {
      void run(ExecutorService pool, ScheduledExecutorService timer, Order order) throws Exception {
        pool.submit(() -> order).get().save(); // calls: order
        timer.schedule(() -> order.owner, 1, TimeUnit.SECONDS).get().save(); // calls: user
        CompletableFuture.supplyAsync(() -> order, pool).thenApply(o -> o.owner).thenAccept(u -> u.save()); // calls: user
        CompletableFuture.completedFuture(order).orTimeout(1, TimeUnit.SECONDS).join().save(); // calls: order
      }
    }
  `));

test("a builder that returns its own type", () =>
  checkCalls(`${SHOP}
    //- shop/Request.java
    package shop;
    class Request {
      abstract static class Base<B extends Base<B>> { B name(String n) { return null; } } // def: name
      static class Builder extends Base<Builder> {
        Builder with(Order o) { return this; } // def: withOrder
        Builder with(User... u) { return this; } // def: withUsers
        Order build() { return null; } // def: build
      }
      void run(Builder b, Order o) {
        b.name("x").with(o).build().save(); // calls: name, withOrder, build, order
        b.with(o.owner, o.owner); // calls: withUsers
      }
    }
  `));

test("sealed events in a switch", () =>
  checkCalls(`${SHOP}
    //- shop/Events.java
    package shop;
    class Events {
      sealed interface Event {}
      record Placed(Order item) implements Event {}
      record Joined(User item) implements Event {}
      void on(Event event) {
        switch (event) {
          case Placed(var item) -> item.save(); // calls: order
          case Joined j when j.item != null -> j.item.save(); // calls: user
          default -> {}
        }
        if (!(event instanceof Placed placed)) return;
        placed.item.save(); // calls: order
      }
    }
  `));

test("an enum with behaviour, and a listener", () =>
  checkCalls(`${SHOP}
    //- shop/Bus.java
    package shop;
    import java.util.function.Consumer;
    class Bus {
      enum Mode { FAST { void save() {} }, SLOW;
        void save() {} // def: mode
      }
      <E> void on(Class<E> type, Consumer<? super E> listener) {} // def: on
      void save() {} // def: bus
      void run() {
        for (var mode : Mode.values()) mode.save(); // calls: mode
        on(Order.class, e -> e.save()); // calls: on, order
        new Thread(new Runnable() {
          public void run() { save(); } // calls: bus
        }).start();
      }
    }
  `));

test("resources, arrays and casts", () =>
  checkCalls(`${SHOP}
    //- shop/Files.java
    package shop;
    import java.util.*;
    class Files {
      interface Cursor<T> extends AutoCloseable, Iterable<T> {}
      <T> Cursor<T> open(Class<T> type) { return null; }
      void run(Order[][] grid, List<Object> mixed) throws Exception {
        try (var users = open(User.class)) {
          for (var user : users) user.save(); // calls: user
        }
        Arrays.stream(grid).flatMap(Arrays::stream).forEach(o -> o.save()); // calls: order
        mixed.stream().filter(User.class::isInstance).map(User.class::cast).forEach(u -> u.save()); // calls: user
        java.util.stream.IntStream.range(0, 2).filter(i -> i > 0).mapToObj(i -> grid[i][0]).forEach(o -> o.save()); // calls: order
        ((Order) mixed.get(0)).owner.save(); // calls: user
        Objects.requireNonNullElseGet(grid[0][0], () -> null).save(); // calls: order
      }
    }
  `));
