import { test } from "vitest";
import { checkCalls } from "../../../../test/support/analyse.js";

const PARTS = `
    //- p/A.java
    package p;
    public class A { public void run() {} } // def: a
    //- p/B.java
    package p;
    public class B { public void run() {} } // def: b`;

test("a method that an inner class inherits from a library hides the outer class's", () =>
  checkCalls(`${PARTS}
    //- p/App.java
    package p;
    import java.util.*;
    class App {
      boolean cancel() { return true; }
      void put(String k, String v) {}
      String getName() { return ""; }
      void own() {} // def: own
      A item;
      void m() {
        new TimerTask() { public void run() {
          cancel(); // calls: none
          own(); // calls: own
        } };
        new HashMap<String, String>() {{
          put("a", "b"); // calls: none
        }};
        new Thread() { public void run() {
          getName(); // calls: none
        } };
      }
    }
  `));

test("patterns and resources hide a field only within their scope", () =>
  checkCalls(`${PARTS}
    //- p/App.java
    package p;
    class App {
      A x;
      void m(Object o) {
        boolean is = o instanceof B x && x != null;
        x.run(); // calls: a
      }
      void arms(Object o) {
        switch (o) {
          case B x -> x.run(); // calls: b
          default -> x.run(); // calls: a
        }
      }
      void loop(Object o) {
        while (o instanceof B x) { x.run(); } // calls: b
        x.run(); // calls: a
      }
      void negated(Object o) {
        if (!(o instanceof B x)) {
          x.run(); // calls: a
          return;
        }
        x.run(); // calls: b
      }
      void resources() {
        try (B x = null) { x.run(); } // calls: b
        finally { x.run(); } // calls: a
      }
      void ternary(Object o) {
        String s = o instanceof B x ? "b" : "a";
        x.run(); // calls: a
      }
    }
  `));

test("overloads follow promotion, boxing, bounds and the shape of a lambda", () =>
  checkCalls(`${PARTS}
    //- p/App.java
    package p;
    import java.util.*;
    import java.util.function.*;
    class App {
      void f(int x) {} // def: int
      void f(long x) {} // def: long
      void f(Object x) {} // def: object
      void f(String x) {} // def: string
      void f(char x) {} // def: char
      void f(Collection<A> x) {} // def: collection
      void f(List<A> x) {} // def: list
      void v(int... x) {} // def: ints
      void v(String s, Object... x) {} // def: format
      <T extends A> void g(T x) {} // def: ga
      <T> void g(T x) {} // def: gt
      void h(Supplier<A> s) {} // def: supplier
      void h(Function<A, B> s) {} // def: function
      void m(Integer boxed, short s, char c, String t, Set<A> set, A a, B b, int[] array, Map<String, List<A>> map, StringBuilder sb) {
        f(boxed); // calls: object
        f(s); // calls: int
        f(c + 1); // calls: int
        f(c++); // calls: char
        f(t.charAt(0)); // calls: char
        f(t.length() * 2L); // calls: long
        f(1.0); // calls: object
        f(set); // calls: collection
        f(new ArrayList<>()); // calls: list
        f(map.get(t)); // calls: list
        f(map.values()); // calls: collection
        f(array.length); // calls: int
        f(sb); // calls: object
        f(t == null ? null : t); // calls: string
        v(); // calls: ints
        v(array); // calls: ints
        v(t, 1, 2); // calls: format
        g(a); // calls: ga
        g(b); // calls: gt
        h(() -> a); // calls: supplier
        h(x -> b); // calls: function
      }
    }
  `));

test("types pass through generic code and the platform's containers", () =>
  checkCalls(`${PARTS}
    //- p/App.java
    package p;
    import java.util.*;
    import java.util.concurrent.*;
    import java.util.function.*;
    import java.util.stream.*;
    import static java.util.stream.Collectors.*;
    import static java.util.Objects.*;
    class Pair<L, R> { L l; R r; Pair(L l, R r) {} Pair<R, L> swap() { return null; } static <X> X make(Class<X> c) { return null; } }
    class App {
      void m(List<A> as, Map<A, B> map, Optional<A> o, CompletableFuture<A> f, ExecutorService pool, List<? extends A> wild, TreeMap<A, B> tree, B b) throws Exception {
        var pair = new Pair<>(new A(), b).swap();
        pair.l.run(); // calls: b
        var made = Pair.make(A.class);
        made.run(); // calls: a
        wild.get(0).run(); // calls: a
        requireNonNull(b).run(); // calls: b
        map.entrySet().stream().map(Map.Entry::getValue).forEach(x -> x.run()); // calls: b
        map.entrySet().stream().sorted(Map.Entry.comparingByKey()).forEach(x -> x.getKey().run()); // calls: a
        as.stream().collect(groupingBy(x -> b)).forEach((k, v) -> k.run()); // calls: b
        as.stream().collect(toList()).get(0).run(); // calls: a
        as.stream().map(B.class::cast).findFirst().get().run(); // calls: b
        as.stream().flatMap(x -> map.values().stream()).toList().get(0).run(); // calls: b
        o.map(map::get).ifPresent(B::run); // calls: b
        f.thenCombine(f, (x, y) -> b).join().run(); // calls: b
        pool.submit(() -> b).get().run(); // calls: b
        Executors.newFixedThreadPool(1).submit(() -> b).get().run(); // calls: b
        tree.headMap(null).values().forEach(B::run); // calls: b
        tree.descendingMap().firstKey().run(); // calls: a
        new ArrayList<>(map.values()).get(0).run(); // calls: b
        new ArrayList<>(map.entrySet()).get(0).getValue().run(); // calls: b
        Map.of("k", b).get("k").run(); // calls: b
        Map.ofEntries(Map.entry("k", b)).get("k").run(); // calls: b
        Stream.ofNullable(b).forEach(B::run); // calls: b
        Collections.nCopies(2, b).get(0).run(); // calls: b
        Comparator<A> c = Comparator.comparing(x -> { x.run(); return 1; }); // calls: a
        Comparator<A> d = Comparator.nullsFirst((x, y) -> { x.run(); return 1; }); // calls: a
        Function<A, Function<B, A>> curried = x -> y -> { y.run(); return x; }; // calls: b
        List<Consumer<A>> all = List.of(x -> x.run()); // calls: a
        Map<String, Consumer<B>> handlers = new HashMap<>();
        handlers.put("k", x -> x.run()); // calls: b
        ObjIntConsumer<A> oi = (x, i) -> x.run(); // calls: a
        ToIntBiFunction<A, B> ti = (x, y) -> { y.run(); return 1; }; // calls: b
      }
    }
  `));

test("imports and supertypes bring in only what the compiler lets them", () =>
  checkCalls(`${PARTS}
    //- q/U.java
    package q;
    public class U {
      public static void f(int x) {} // def: uf
      public static class N { public static void g() {} } // def: g
    }
    //- q/V.java
    package q;
    public class V { public static void f(String x) {} } // def: vf
    //- q/List.java
    package q;
    public class List { public void add(Object o) {} }
    //- q/Hidden.java
    package q;
    class Same { static void go() {} }
    //- r/Same.java
    package r;
    public class Same { public static void go() {} } // def: go
    //- p/App.java
    package p;
    import static q.U.f;
    import static q.V.*;
    import q.*;
    import r.*;
    import q.U.*;
    import java.util.List;
    class App {
      class In { void in() {} } // def: in
      interface I { default void d() {} static void s() {} } // def: i
      static void s() {} // def: s
      class J implements I { public void d() {
        I.super.d(); // calls: i
        s(); // calls: s
      } }
      enum E { X { void e() {} }; void e() {} } // def: e
      void m(List<A> l) {
        f(1); // calls: uf
        f("s"); // calls: vf
        N.g(); // calls: g
        q.U.N.g(); // calls: g
        Same.go(); // calls: go
        l.add(null); // calls: none
        var i = this.new In();
        i.in(); // calls: in
        E.valueOf("X").e(); // calls: e
        var o = new Object() { void own() {} }; // def: own
        o.own(); // calls: own
      }
    }
  `));

test("Lombok's builders, factories and val", () =>
  checkCalls(`${PARTS}
    //- p/App.java
    package p;
    import lombok.*;
    import lombok.experimental.*;
    @Builder @Getter
    class Order {
      @Singular java.util.List<A> items; // def: items
      B b; // def: field
    }
    class Made {
      @Builder Made(A a) {} // def: made
      void go() {} // def: go
    }
    @SuperBuilder class Parent { A a; } // def: parent
    @SuperBuilder class Kid extends Parent { B b; void go() {} } // def: kid
    @Value(staticConstructor = "of") class Money { A a; } // def: money
    @Builder record Rec(A a) {} // def: rec
    class App {
      void m(Order o) {
        val x = o.getB();
        x.run(); // calls: b
        var order = Order.builder().item(null).build().getB();
        order.run(); // calls: b
        var made = Made.builder().a(null).build();
        made.go(); // calls: go
        var kid = Kid.builder().a(null).b(null).build();
        kid.go(); // calls: kid
        var money = Money.of(null).getA();
        money.run(); // calls: a
        var rec = Rec.builder().a(null).build().a();
        rec.run(); // calls: a
      }
    }
    //- p/Qualified.java
    package p;
    @lombok.Data class Qualified { A a;
      void m() { var x = getA();
        x.run(); // calls: a
      } }
  `));

test("a record pattern and a collector take their type arguments from around them", () =>
  checkCalls(`${PARTS}
    //- p/App.java
    package p;
    import java.util.function.Function;
    import java.util.stream.*;
    record Box<T>(T value) {}
    class App {
      void m(Box<A> box, Stream<B> all) {
        if (box instanceof Box(var value)) value.run(); // calls: a
        all.collect(java.util.stream.Collectors.toList()).get(0).run(); // calls: b
        all.collect(Collectors.toMap(x -> "k", Function.identity())).get("k").run(); // calls: b
      }
    }
  `));

test("the result of a lambda decides between overloads", () =>
  checkCalls(`${PARTS}
    //- p/App.java
    package p;
    import java.util.function.*;
    class App {
      interface MakesA { A make(); }
      interface MakesB { B make(); }
      A build(MakesA f) { return null; } // def: buildA
      B build(MakesB f) { return null; } // def: buildB
      void gauge(IntSupplier f) {} // def: int
      void gauge(DoubleSupplier f) {} // def: double
      <T> void gauge(Supplier<T> f) {} // def: object
      long size() { return 0; } // def: size
      void main(A a) {
        build(() -> a).run(); // calls: buildA, a
        gauge(() -> 1); // calls: int
        gauge(() -> { return 1.5; }); // calls: double
        gauge(() -> "text"); // calls: object
        gauge(this::size); // calls: double, size
      }
    }
  `));

test("local classes of one name are each seen in their own block", () =>
  checkCalls(`
    //- App.java
    class App {
      void main(boolean flag) {
        if (flag) {
          class Step {
            Step() {} // def: makeFirst
            void run() {} // def: first
          }
          new Step().run(); // calls: makeFirst, first
        } else {
          class Step {
            Step() {} // def: makeSecond
            void run() {} // def: second
            void again(Step next) { next.run(); } // calls: second
          }
          new Step().run(); // calls: makeSecond, second
        }
      }
    }
  `));

test("toCollection keeps the type of a stream's elements", () =>
  checkCalls(`${PARTS}
    //- p/App.java
    package p;
    import java.util.*;
    import java.util.stream.*;
    class App {
      void main(List<A> all, Stream<B> others) {
        all.stream().collect(Collectors.toCollection(ArrayDeque::new)).peek().run(); // calls: a
        var sorted = others.collect(Collectors.toCollection(() -> new TreeSet<>()));
        sorted.first().run(); // calls: b
      }
    }
  `));
