import { expect, test } from "vitest";
import { analyse, checkCalls, memoryTree } from "../../../../test/support/analyse.js";
import { go } from "./index.js";

test("types flow through results, ranges, channels, literals and closures", () =>
  checkCalls(`
    //- a.go
    package a
    type Job struct {
      Done func() // def: done
    }
    func (j *Job) Run() {} // def: run
    type Jobs []*Job
    func open() (*Job, error) { return nil, nil }
    func f(jobs Jobs, byName map[string]Job, in <-chan Job, v any) {
      j, _ := open()
      j.Run() // calls: run
      for _, j := range jobs { j.Run() } // calls: run
      if j, ok := byName["x"]; ok { j.Run() } // calls: run
      (<-in).Done() // calls: done
      v.(*Job).Run() // calls: run
      append(jobs, nil)[0].Run() // calls: run
      _ = Jobs{
        {Done: nil}, // refs: done
      }
      next := func() *Job { return nil } // def: next
      next().Run() // calls: next, run
      for _, tt := range []struct{ job Job }{} { tt.job.Run() } // calls: run
    }
  `));

test("type arguments are inferred, given, or bounded", () =>
  checkCalls(`
    //- a.go
    package a
    import ("maps"; "slices"; "sync/atomic")
    type Job struct{}
    func (Job) Run() {} // def: run
    type Runner interface {
      Run() // def: runner
    }
    type Box[T any] struct{ item T }
    func (b Box[E]) Get() E { return b.item } // def: get
    func First[S ~[]E, E any](s S) E { return s[0] } // def: first
    func Zero[T any]() (t T) { return } // def: zero
    func f[R Runner](b Box[Job], jobs []Job, m map[int]Job, p atomic.Pointer[Job], r R) {
      b.Get().Run() // calls: get, run
      First(jobs).Run() // calls: first, run
      Zero[Job]().Run() // calls: zero, run
      r.Run() // calls: runner
      p.Load().Run() // calls: run
      slices.Clone(jobs)[0].Run() // calls: run
      for j := range maps.Values(m) { j.Run() } // calls: run
    }
  `));

test("a type implements the interfaces whose signatures it has, promoted methods included", () =>
  checkCalls(`
    //- a.go
    package a
    type Store interface { // def: store
      Get(key string) (int, error) // def: get
      Close() // def: close
    }
    type base struct{}
    func (base) Close() {} // overrides: none
    type Disk struct{ base } // implements: store; overrides: close
    type Other struct{ base } // implements: none
    func (Other) Get(key int) (int, error) { return 0, nil } // overrides: none
    //- b.go
    package a
    func (d *Disk) Get(name string) (n int, err error) { return } // overrides: get
  `));

test("a call reaches the build variants that can be compiled with it", () =>
  checkCalls(`
    //- open_linux.go
    package a
    func open() {} // def: linux
    //- open_other.go
    //go:build !linux

    package a
    func open() {} // def: other
    //- all.go
    package a
    func f() { open() } // calls: linux, other
    //- use_windows.go
    package a
    func g() { open() } // calls: other
  `));

test("symbols have their ids, kinds, parameters and modifiers", async () => {
  const { symbols, edges } = await analyse(`
    //- main.go
    package main
    type T struct{ N int }
    // Add adds.
    func (t *T) Add(a, b int, more ...string) {}
    func pair() (int, int) { return 1, 2 }
    func main() { t := T{}; t.N = 1; t.Add(pair()) }
    //- main_test.go
    package main
    func TestAdd(t *testing.T) {}
    func Testify() {}
  `);
  expect(
    symbols.filter(({ kind }) => kind !== "FILE").map(({ id, kind, modifiers }) => [id, kind, ...modifiers].join(" ")),
  ).toEqual([
    "app:main.go#T CLASS",
    "app:main.go#T.N FIELD",
    "app:main.go#T.Add METHOD",
    "app:main.go#pair FUNCTION",
    "app:main.go#main FUNCTION entry",
    "app:main_test.go#TestAdd TEST",
    "app:main_test.go#Testify FUNCTION",
  ]);
  expect(symbols.find(({ name }) => name === "Add")).toMatchObject({
    qualifiedName: "T.Add",
    signature: "func (t *T) Add(a, b int, more ...string)",
    doc: "Add adds.",
    docLine: 3,
    nameColumn: 13,
    overloads: [[{ name: "a", type: "int" }, { name: "b" }, { name: "more", rest: "positional" }]],
  });
  expect(edges.find(({ to }) => to.endsWith("T.N"))!.sites[0].form).toBe("write");
  expect(edges.find(({ to }) => to.endsWith("T.Add"))!.sites[0].args).toEqual({ count: 0, spread: true });
});

test("go.mod gives the module and its requirements", async () => {
  const { provides, needs, problems } = await go.readPackages(
    memoryTree({
      "go.mod":
        'module "example.com/a" // ours\nrequire example.com/b v1.0.0\nrequire (\n\texample.com/c v2.0.0 // indirect\n)\n',
      "bad/go.mod": "go 1.21\n",
    }),
  );
  expect(provides).toEqual([{ ecosystem: "go", name: "example.com/a", version: null, root: "", entries: [] }]);
  expect(needs.map(({ name, range }) => `${name} ${range}`)).toEqual(["example.com/b v1.0.0", "example.com/c v2.0.0"]);
  expect([...problems.keys()]).toEqual(["bad/go.mod"]);
});
