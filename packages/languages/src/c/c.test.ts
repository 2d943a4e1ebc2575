import { expect, test } from "vitest";
import { analyse, checkCalls, memoryTree } from "../../../../test/support/analyse.js";
import { c } from "./index.js";

test("a call reaches the definition that the linker would choose", () =>
  checkCalls(`
    //- include/shop/cart.h
    #ifndef CART_H
    #define CART_H
    #ifdef __cplusplus
    extern "C" {
    #endif
    SHOP_API int total(void); // def: prototype
    SHOP_PUBLIC(char *) label(int n);
    int open_till(void);
    int from_assembly(void); // def: assembly
    extern int limit;
    #ifdef __cplusplus
    }
    #endif
    #endif
    //- src/cart.c
    #include <shop/cart.h>
    int limit = 3; // def: limit
    static int round(void) { return 0; } // def: own
    int total(void) { // def: total; refs: prototype
      return round(); // calls: own
    }
    SHOP_PUBLIC(char *) label(int n) { return 0; } // def: label
    //- src/unix/till.c
    #include "shop/cart.h"
    static int hidden(void) { return 0; }
    int open_till(void) { return 0; } // def: unix
    //- src/win/till.c
    #include "shop/cart.h"
    int open_till(void) { return 1; } // def: windows
    int reopen(void) { return open_till(); } // calls: windows
    //- main.c
    #include "shop/cart.h"
    int main(void) {
      total(); label(limit); // calls: total, label; refs: limit
      open_till(); // calls: unix, windows
      hidden(); round(); // calls: none
      from_assembly(); // calls: none; refs: assembly
    }
  `));

test("function pointers are called through fields, also those that a macro lists", () =>
  checkCalls(`
    //- loop.h
    typedef struct handle_s handle_t;
    typedef struct loop *(*getter)(handle_t *);
    #define HANDLE_FIELDS \\
      getter get; \\
      int flags;
    struct handle_s {
      HANDLE_FIELDS
      union { void (*close)(void); }; // def: close
    };
    struct loop { void (*run)(int); }; // def: run
    //- loop.c
    #include "loop.h"
    static void stop(int n) {} // def: stop
    static void (*hook)(void); // def: hook
    static struct loop loops[] = {
      { .run = stop }, // refs: run, stop
    };
    void go(handle_t *h, void (*run)(int)) {
      h->close(); (*hook)(); // calls: close, hook
      h->get(h)->run(1); // calls: app:loop.h#HANDLE_FIELDS.get, run
      run(1); // calls: none
    }
  `));

test("macros are symbols, and code around them and in each branch of #if is read", async () => {
  const { files, symbols } = await checkCalls(`
    //- a.c
    static int check(int n) { return n; } // def: check
    static int other(int n) { return n; } // def: other
    #define MUST(x, other) do { check(x); other(x); } while (0) // def: must; calls: check
    #ifdef _MSC_VER
    #define snprintf _snprintf
    #endif
    static int run(int);
    UNUSED(static int wrapped(int n)) { return check(n); } // def: wrapped; calls: check
    static int WINAPI run(int n ATTR_UNUSED) {
      MUST(wrapped(1), abs); // calls: must, wrapped
      for_each(n, struct item *) { other(n); } // calls: other
    #ifdef _WIN32
      if (check(1)) { // calls: check
    #else
      if (other(1)) { // calls: other
    #endif
        snprintf(0, 0, "%" PRIu64 "."); // calls: none
      }
    #if 0
      check(; // calls: none
    #endif
    }
    TEST_IMPL(runs) { run(1); } // calls: app:a.c#run
  `);
  expect(files.get("a.c").problem).toBeNull();
  expect(symbols.at(-1)).toMatchObject({ kind: "TEST", name: "runs", signature: "TEST_IMPL(runs)" });
});

test.each(["\n", "\r\n"])("a symbol has its doc, its macros and its contract, with the line end %j", async (end) => {
  const source = (branch: string) =>
    `/** Adds up. */\nSHOP_API const char *sum(int a, ...) {\n  return f(1\n#ifdef _WIN32\n  , ${branch}\n#endif\n  );\n}\n#define TWICE(x) \\\n  (2 * x)\nstatic int n;\ntypedef struct { int x; } point;\n`;
  const [first, second] = [
    await analyse({ "a.c": source("2").replaceAll("\n", end) }),
    await analyse({ "a.c": source("3") }),
  ];
  expect(first.symbols.slice(1)).toMatchObject([
    {
      doc: "Adds up.",
      startColumn: 1,
      signature: "SHOP_API const char *sum(int a, ...)",
      overloads: [[{ name: "a", type: "int" }, { rest: "positional" }]],
      contract: { result: "constchar*" },
      exported: true,
    },
    { kind: "FUNCTION", signature: "#define TWICE(x)", startLine: 9, endLine: 10 },
    { kind: "VARIABLE", name: "n", exported: false },
    { kind: "CLASS", name: "point" },
    { kind: "FIELD", qualifiedName: "point.x" },
  ]);
  const changed = first.symbols.filter(({ bodyHash }, index) => bodyHash !== second.symbols[index].bodyHash);
  expect(changed.map(({ name }) => name)).toEqual(["sum"]);
});

const importsOf = async (files) =>
  (
    await analyse({
      "a/config.h": "",
      "b/config.h": "",
      "b/string.h": "",
      "src/x.c": '#include "config.h"\n#include <string.h>\n',
      ...files,
    })
  ).edges.map(({ to }) => to);

test("CMake and a compilation database say which header an include names", async () => {
  const cmake =
    "project(shop)\nset(DIR ${PROJECT_SOURCE_DIR}/b) # a\nTARGET_INCLUDE_DIRECTORIES(x PUBLIC $<BUILD_INTERFACE:${DIR}>)";
  const database = [{ directory: "/home/ci/shop/build", file: "../src/x.c", command: "cc -I ../b -c ../src/x.c" }];
  expect(await importsOf({})).toEqual(["builtin:libc:", "app:a/config.h"]);
  expect(await importsOf({ "CMakeLists.txt": cmake })).toEqual(["builtin:libc:", "app:b/config.h"]);
  expect(await importsOf({ "compile_commands.json": JSON.stringify(database) })).toEqual([
    "app:b/config.h",
    "app:b/string.h",
  ]);
});

test("CMake names the packages, and another repository is linked through them", async () => {
  const tree = memoryTree(
    {
      "CMakeLists.txt":
        '#[[ project(old) ]]\r\nproject("Shop" VERSION 1.2 LANGUAGES C)\r\nfind_package(ZLIB 1.2 REQUIRED)\r\n',
      "cmake/deps.cmake": "FetchContent_Declare(fmt GIT_TAG v10.1)\npkg_check_modules(UV REQUIRED libuv>=1.4)",
      "compile_commands.json": "{",
      "include/shop.h": "int total(void);",
      "src/shop.c": '#include "shop.h"\nint total(void) { return 0; }',
    },
    "lib",
  );
  const { provides, needs, problems } = await c.readPackages(tree);
  expect(provides).toMatchObject([{ ecosystem: "cmake", name: "shop", version: "1.2" }]);
  expect(needs.map(({ name, range }) => `${name} ${range}`)).toEqual(["zlib 1.2", "fmt v10.1", "libuv 1.4"]);
  expect(problems.get("compile_commands.json").code).toBe("BAD_MANIFEST");
  const app = { "a.cc": "#include <shop.h>\nvoid f() { total(); gone(); puts(0); }" };
  const { edges } = await analyse(app, { dependencies: [{ tree, provides }] });
  expect(edges.map(({ to }) => to)).toEqual([
    "cmake:shop:include/shop.h",
    "builtin:libc:#puts",
    "cmake:shop:src/shop.c#total",
    "gone",
  ]);
});

test("deep nesting and long runs of stray tokens end quickly", async () => {
  const { files } = await analyse({
    "a.cc": `${"namespace a {".repeat(3000)}\nvoid f() ${"{(".repeat(3000)}`,
    "b.c": `${"#if A\n".repeat(3000)}${"MACRO(x) ".repeat(3000)}\n${"#endif\n".repeat(3000)}int f(void) {}`,
  });
  expect(files.get("a.cc").problem).not.toBeNull();
  expect(files.get("b.c").symbols.map(({ name }) => name)).toEqual(["b.c", "f"]);
});
