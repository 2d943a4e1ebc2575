import { test } from "vitest";
import { checkCalls } from "../../../../test/support/analyse.js";

const PARTS = `
    //- go.mod
    module example.com/app
    //- parts.go
    package app
    type A struct{}
    func (A) Run() {} // def: a
    type B struct{}
    func (*B) Run() {} // def: b
    func helper() {} // def: helper`;

test("embedded and defined types have the methods that the compiler gives them", () =>
  checkCalls(`${PARTS}
    //- app.go
    package app
    import ("net/http"; "sync")
    type Deep struct{}
    func (Deep) Lock() {}
    func (Deep) Own() {} // def: own
    type Mid struct{ Deep }
    type Top struct { Mid; sync.Mutex }
    type Defined A
    type Wrapped struct{ A }
    type Again Wrapped
    func (Wrapped) Run() {}
    type Gen[T any] struct{ v T }
    func (g Gen[T]) Get() T { return g.v } // def: get
    type Uses struct{ *Gen[B] }
    type Client struct{ *http.Client; A }
    func f(t Top, d Defined, g Again, a A, u Uses, c Client) {
      t.Lock() // calls: none
      t.Own() // calls: own
      g.Run() // calls: a
      u.Gen.v.Run() // calls: b
      c.Run() // calls: a
      A(d).Run() // calls: a
      (*B)(nil).Run() // calls: b
      (*B).Run(nil) // calls: b
    }
  `));

test("values keep their types through operators, constants and generic calls", () =>
  checkCalls(`${PARTS}
    //- app.go
    package app
    import ("container/list"; "context"; "errors"; "slices"; "sync"; "maps")
    type Maker func() (A, *B)
    type Table map[string][]*B
    func Map[T, R any](s []T, f func(T) R) []R { return nil }
    func New[T any, P interface{ *T; Run() }]() P { return nil }
    func Ptr[T any](v T) *T { return &v }
    func two() (A, *B)
    func first[X, Y any](x X, y Y) Y
    type Opt[T any] struct{ V T }
    const ( K0 Kind = iota; K1 )
    type Kind int
    func (Kind) Name() {} // def: name
    func f(m Maker, t Table, c <-chan A, x any, l *list.List, p *sync.Pool, ctx context.Context, fs []func() A) (r *B) {
      _, b := m()
      b.Run() // calls: b
      if v, ok := t["k"]; ok { v[1:][0].Run() } // calls: b
      select { case v, ok := <-c: v.Run(); _ = ok } // calls: a
      switch v := x.(type) {
      case A: v.Run() // calls: a
      case *B, nil: v.Run() // calls: none
      }
      l.Front().Value.(*B).Run() // calls: b
      fs[0]().Run() // calls: a
      defer func() { r.Run() }() // calls: b
      bs := Map([]A{}, func(a A) *B { return nil })
      bs[0].Run() // calls: b
      one := Ptr(A{})
      one.Run() // calls: a
      y := first(two())
      y.Run() // calls: b
      Opt[A]{}.V.Run() // calls: a
      (K1 + 1).Name() // calls: name
      (2 * K1).Name() // calls: name
      const n = 2
      (n * K1).Name() // calls: name
      (Two * K1).Name() // calls: name
      var e *B
      if errors.As(nil, &e) { e.Run() } // calls: b
      for _, v := range slices.Collect(maps.Values(t)) { v[0].Run() } // calls: b
      run := b.Run
      run() // calls: none
      for helper := range 3 { _ = helper }
      helper() // calls: helper
      var rec func()
      rec = func() { rec() } // calls: none
      const ( L0 Kind = iota; L1 )
      L1.Name() // calls: name
      new(A).Run() // calls: a
      append([]A{}, A{})[0].Run() // calls: a
      func(helper func()) { helper() }(nil) // calls: none
      return
    }
    const Two = 2
    func g() {
      step := func() {} // def: step
      step() // calls: step
      helper := func() { helper() } // calls: helper
      _ = helper
    }
  `));

test("a package is known by its clause, in whichever module", () =>
  checkCalls(`
    //- go.work
    go 1.22
    use ( ./a )
    use ./b
    //- a/go.mod
    module example.com/a/v2
    //- a/a.go
    package a
    func Do() {} // def: do
    //- a/go-util/u.go
    package tools
    func Do() {} // def: tools
    //- a/log/log.go
    package log
    func Println() {} // def: println
    //- a/v1/v.go
    package v1
    func Do() {} // def: v1
    //- a/core/c.go
    package corelib
    func Do() {} // def: corelib
    //- a/other/c.go
    package core
    func Do() {} // def: core
    //- a/gen/a_gen.go
    //go:build ignore

    package gen2
    //- a/gen/b.go
    package gen
    func Do() {} // def: gen
    //- old/go.mod
    module example.com/b
    //- old/lib/l.go
    package lib
    func Do() {}
    //- b/go.mod
    module example.com/b
    //- b/lib/l.go
    package lib
    func Do() {} // def: lib
    //- a/use/use.go
    package use
    import "example.com/b/lib"
    func f() { lib.Do() } // calls: lib
    //- b/main.go
    package main
    import ("example.com/a/v2"; "example.com/a/v2/go-util"; "log"; "example.com/a/v2/v1"; "example.com/a/v2/core"; "example.com/a/v2/other"; "example.com/a/v2/gen")
    func main() {
      a.Do() // calls: do
      tools.Do() // calls: tools
      log.Println() // calls: none
      v1.Do() // calls: v1
      corelib.Do() // calls: corelib
      core.Do() // calls: core
      gen.Do() // calls: gen
    }
    //- b/two.go
    package main
    import ("example.com/a/v2/log"; xlog "example.com/a/v2/core"; "example.com/a/v2/core")
    func two() { log.Println() } // calls: println
  `));

test("old build lines count, and so do pointers, directions and lengths in a signature", () =>
  checkCalls(`
    //- go.mod
    module example.com/app
    //- old.go
    // +build windows

    package app
    func open() {} // def: windows
    //- other.go
    // +build !windows

    package app
    func open() {} // def: other
    //- use_linux.go
    package app
    func f() { open() } // calls: other
    //- _skipped.go
    package app
    func dup() {}
    //- script.go
    //go:build ignore

    package app
    func dup() {}
    //- i.go
    package app
    import "net"
    func dup() {} // def: dup
    func g() { dup() } // calls: dup
    type N struct{}
    type Getter interface{ Get() *N } // def: getter
    type Lister interface{ Put(x []*N) } // def: lister
    type Conn interface{ net.Conn; Ping() }
    type Number interface{ ~int | ~int64; Ping() }
    type Sender interface{ Send(c chan<- int) }
    type Array interface{ Sum() [4]byte }
    type ByValue struct{} // implements: none
    func (ByValue) Get() N
    func (ByValue) Put(x []N)
    func (ByValue) Send(c <-chan int)
    func (ByValue) Sum() []byte
    type ByPointer struct{} // implements: getter, lister
    func (ByPointer) Get() (n *N)
    func (ByPointer) Put(other []*N)
    type Pinger struct{} // implements: none
    func (Pinger) Ping()
  `));

test("a generic alias passes its arguments to the type that it stands for", () =>
  checkCalls(`${PARTS}
    //- app.go
    package app
    type Pair[K, V any] struct { Key K; Value V }
    type Flipped[V, K any] = Pair[K, V]
    type ByA[V any] = Pair[A, V]
    type List[T any] = []T
    type Plain = ByA[B]
    func first[T any](l List[T]) T { return l[0] } // def: first
    func use(f Flipped[A, B], p ByA[B], l List[B], q Plain) {
      f.Key.Run() // calls: b
      p.Key.Run() // calls: a
      p.Value.Run() // calls: b
      l[0].Run() // calls: b
      q.Value.Run() // calls: b
      first(l).Run() // calls: first, b
      ByA[B]{}.Key.Run() // calls: a
      make(List[A], 1)[0].Run() // calls: a
    }
  `));
