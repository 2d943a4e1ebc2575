import { test } from "vitest";
import { checkCalls } from "../../../../test/support/analyse.js";

const SHOP = `
    //- go.mod
    module example.com/shop
    //- model/model.go
    package model
    type Order struct{ Owner *User }
    func (*Order) Save() error { return nil } // def: order
    type User struct{}
    func (User) Save() error { return nil } // def: user`;

test("a handler with its store behind an interface", () =>
  checkCalls(`${SHOP}
    //- api/api.go
    package api
    import ("net/http"; m "example.com/shop/model")
    type Store interface { Find(id string) (*m.Order, error) } // def: find
    type Server struct{ deps struct{ store Store } }
    func (s *Server) handle() http.HandlerFunc {
      return func(w http.ResponseWriter, r *http.Request) {
        if order, err := s.deps.store.Find(r.URL.Path); err == nil { // calls: find
          defer order.Save() // calls: order
        }
        user, _ := r.Context().Value("user").(m.User)
        go user.Save() // calls: user
      }
    }
  `));

test("functional options", () =>
  checkCalls(`${SHOP}
    //- app.go
    package shop
    import "example.com/shop/model"
    type Config struct{ user model.User }
    type Option func(*Config)
    func (o Option) Save() {} // def: option
    func WithUser() Option { // def: with
      return func(c *Config) { c.user.Save() } // calls: user
    }
    func run(opts ...Option) {
      WithUser().Save() // calls: with, option
      for _, opt := range opts { opt.Save() } // calls: option
    }
  `));

test("workers and channels", () =>
  checkCalls(`${SHOP}
    //- app.go
    package shop
    import "example.com/shop/model"
    type result struct { order *model.Order; err error }
    func run(users <-chan model.User, replies chan chan result) {
      results := make(chan result, 1)
      select {
      case u, ok := <-users:
        if ok { u.Save() } // calls: user
      case reply := <-replies:
        (<-reply).order.Save() // calls: order
      }
      for r := range results { r.order.Owner.Save() } // calls: user
    }
  `));

test("the slices, maps and atomic packages", () =>
  checkCalls(`${SHOP}
    //- app.go
    package shop
    import ("cmp"; "maps"; "slices"; "sync"; "sync/atomic"; "example.com/shop/model")
    var current atomic.Pointer[model.Order]
    var guest = sync.OnceValue(func() model.User { return model.User{} })
    func run(orders []*model.Order, users map[string]model.User) {
      current.Load().Save() // calls: order
      g := guest()
      g.Save() // calls: user
      slices.Clone(orders)[0].Save() // calls: order
      slices.MaxFunc(orders, nil).Save() // calls: order
      cmp.Or(orders[0], orders[1]).Save() // calls: order
      slices.Collect(maps.Values(users))[0].Save() // calls: user
      for _, o := range slices.Backward(orders) { o.Save() } // calls: order
      for part := range slices.Chunk(orders, 2) { part[0].Save() } // calls: order
      slices.Concat(orders, orders)[0].Save() // calls: order
    }
  `));

test("a generic cache and generic helpers", () =>
  checkCalls(`${SHOP}
    //- app.go
    package shop
    import "example.com/shop/model"
    type Cache[K comparable, V any] struct{ items map[K]V }
    func New[K comparable, V any]() *Cache[K, V] { return nil }
    func (c *Cache[K, V]) Get(k K) (v V, ok bool) { return }
    func Map[T, U any](in []T, f func(T) U) []U { return nil }
    func Must[T any](v T, err error) T { return v }
    func load() (*model.Order, error) { return nil, nil }
    type Users struct{ *Cache[int, model.User] }
    func run(users Users) {
      o, _ := New[string, *model.Order]().Get("a")
      o.Save() // calls: order
      u, _ := users.Get(1)
      u.Save() // calls: user
      owners := Map([]*model.Order{o}, func(o *model.Order) *model.User { return o.Owner })
      owners[0].Save() // calls: user
      loaded := Must(load())
      loaded.Save() // calls: order
    }
  `));

test("a table of tests", () =>
  checkCalls(`${SHOP}
    //- model/model_test.go
    package model_test
    import ("testing"; "example.com/shop/model")
    func TestSave(t *testing.T) {
      for name, tt := range map[string]struct{ in *model.Order; by []model.User }{"a": {}} {
        tt := tt
        t.Run(name, func(t *testing.T) {
          tt.in.Save() // calls: order
          tt.by[0].Save() // calls: user
        })
      }
    }
  `));

test("errors that carry values", () =>
  checkCalls(`${SHOP}
    //- app.go
    package shop
    import ("errors"; "example.com/shop/model")
    type Rejected struct{ *model.Order }
    func (Rejected) Error() string { return "" } // def: text
    func run(err error) {
      if r := new(Rejected); errors.As(err, r) { r.Save() } // calls: order
      switch e := err.(type) {
      case *Rejected:
        e.Error() // calls: text
      default:
        e.Error() // calls: none
      }
    }
  `));

test("a local that hides a package, and a wrapper that hides a method", () =>
  checkCalls(`${SHOP}
    //- app.go
    package shop
    import "example.com/shop/model"
    type Audited struct{ model.Order }
    func (a *Audited) Save() error { // def: audited
      return a.Order.Save() // calls: order
    }
    func run(all map[string][]Audited) {
      model := model.User{}
      model.Save() // calls: user
      last := &all["a"][1:][0]
      (*last).Save() // calls: audited
      (*Audited).Save(last) // calls: audited
    }
  `));
