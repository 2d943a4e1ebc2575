import { expect, test } from "vitest";
import { checkCalls } from "../../../../test/support/analyse.js";

test("names are found through namespaces, classes and the arguments of a call", () =>
  checkCalls(`
    //- lib.h
    #define LIB_BEGIN_NAMESPACE namespace lib { inline namespace v2 {
    #define LIB_END_NAMESPACE } }
    LIB_BEGIN_NAMESPACE
    struct Box {};
    inline void open(Box) {} // def: open
    namespace log { inline void write() {} } // def: write
    LIB_END_NAMESPACE
    //- cart.h
    #include "lib.h"
    namespace shop {
    class SHOP_EXPORT Cart {
     public:
      void add(int n = 1) LOCKS_EXCLUDED(mu_);
      struct Line;
     private:
      Line* first_ GUARDED_BY(mu_);
    };
    void add();
    const int kTable[] = {1}; // def: table
    #define STEP(x) kTable[x] // refs: table
    }
    //- cart.cc
    #include "cart.h"
    namespace l = lib::log;
    struct shop::Cart::Line { void ship() {} }; // def: ship
    void shop::add() {} // def: free
    void shop::Cart::add(int n) { // def: add
      add(); first_->ship(); // calls: add, ship
      shop::add(); l::write(); // calls: free, write
      open(lib::Box()); // calls: open, app:lib.h#Box
    }
    //- main.cc
    #include "cart.h"
    void a() { using namespace shop; add(); } // calls: free
    void b(int log) { using lib::log::write; write(); } // calls: write
    void c() { add(); } // calls: none
  `));

test("overloads are ranked as the compiler ranks them, and one that cannot be told stays unresolved", () =>
  checkCalls(`
    //- a.cc
    struct Slice { Slice(const char*) {} Slice(const std::string&) {} };
    struct Base {}; struct Leaf : Base {};
    void put(int) {} // def: int
    void put(double) {} // def: double
    void put(Slice) {} // def: slice
    void put(Base*) {} // def: base
    void put(void*) {} // def: void
    void keep(const Leaf&) {} // def: copy
    void keep(Leaf&&) {} // def: move
    template <class T> void keep(const T&) {} // def: any
    struct Table {
      int get() { return 0; } // def: get
      int get() const { return 0; } // def: const
      void peek() const { get(); } // calls: const
    };
    void f(Leaf leaf, std::string s, Table t, Unknown u) {
      put('c'); put(1.5f); // calls: int, double
      put(s); // calls: slice
      put(&leaf); // calls: base
      put(u.value()); // calls: none
      keep(leaf); keep(s); // calls: copy, any
      keep(std::move(leaf)); // calls: move
      t.get(); // calls: get
    }
  `));

test("types pass through auto, templates, smart pointers and containers", () =>
  checkCalls(`
    //- a.cc
    struct Job { void run() const {} }; // def: run
    template <class T> struct Pool {
      struct Lease { T* operator->(); };
      Lease take();
    };
    template <class T> using Owned = std::unique_ptr<T>;
    template <class T> T* first(const std::vector<T*>& all) { return all[0]; }
    template <class T> struct Codec { static void read() {} }; // def: general
    template <> struct Codec<Job> { static void read() {} }; // def: special
    struct Pair { int n; Job job; };
    void f(std::vector<Owned<Job>>& jobs, std::map<int, Job*> byId, Pool<Job> pool, std::vector<Job*> raw, Pair p) {
      for (const auto& job : jobs) job->run(); // calls: run
      for (auto& [id, job] : byId) job->run(); // calls: run
      byId.find(1)->second->run(); // calls: run
      auto [n, job] = p; job.run(); // calls: run
      pool.take()->run(); // calls: run
      first(raw)->run(); // calls: run, app:a.cc#first(const vector&)
      Codec<Job>::read(); Codec<int>::read(); // calls: special, general
      auto last = [&] { return jobs.back().get(); }; // def: last
      last()->run(); // calls: last, run
    }
  `));

test("each way to make an object calls its constructor", () =>
  checkCalls(`
    //- a.cc
    struct Plain { int n; }; // def: plain
    struct Lock {
      Lock() {} // def: default
      explicit Lock(int n) {} // def: one
    };
    struct Fair : Lock {
      Fair(int n) : Lock(n) {} // calls: one
    };
    int count() { return 1; } // def: count
    void f(int n) {
      Lock a(n); // calls: one
      Lock b(count()); // calls: one, count
      Lock c; // calls: default
      new Lock{n}; // calls: one
      std::make_unique<Lock>(n); // calls: one
      Plain{1}; // calls: plain
      Lock* p = nullptr; // calls: none
    }
  `));

test("a method overrides the virtual one with its signature, and tests see their fixture", async () => {
  const { symbols } = await checkCalls(`
    //- store.h
    class Store { // def: store
     public:
      virtual void put(const char* key) = 0; // def: put
      virtual void flush();
      void close();
    };
    class Disk : public Store { // extends: store
     public:
      void put(const char*) override; // overrides: put
      void put(int); // overrides: none
      void flush() {} // overrides: flush
      void close() {} // overrides: none
    };
    //- store.cc
    #include "store.h"
    void Store::flush() {} // def: flush
    void Disk::put(const char* key) { Store::flush(); } // overrides: put; calls: flush
    //- store_test.cc
    #include "store.h"
    struct StoreTest : testing::Test { Store* store; };
    TEST_F(StoreTest, Puts) { EXPECT_THROW(store->put(""), int); } // calls: put
    TEST_CASE("a store flushes", "[store]") { SECTION("once") { Disk().Store::flush(); } } // calls: flush, app:store.h#Disk
    TEST_CASE("a store closes" * test_suite("store") * skip()) {}
  `);
  expect(symbols.filter(({ kind }) => kind === "TEST").map(({ qualifiedName }) => qualifiedName)).toEqual([
    "StoreTest.Puts",
    "a store flushes",
    "a store closes",
  ]);
});
