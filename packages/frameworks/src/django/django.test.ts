import { impactOf } from "@codereach/analysis/graph/impact/impact";
import { scopeOf } from "@codereach/analysis/graph/targets/scope";
import { expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";
import { indexProject } from "../../../../test/support/indexed.js";
import { linksOfKind } from "../../../../test/support/key-links.js";
import { git } from "../../../../test/support/projects.js";
import { brokenLines, edit, reviewEdits } from "../../../../test/support/review.js";

const SHOP = `
  //- site/settings.py
  import os
  ROOT_URLCONF = "site.urls"
  CONTEXT = os.getenv("CONTEXT", "app/")
  //- site/urls.py
  from django.conf import settings
  from django.urls import include, path
  urlpatterns = [path("shop/", include("shop.urls"))]
  urlpatterns = [path(settings.CONTEXT, include(urlpatterns))]
  //- shop/urls.py
  from django.contrib.auth.decorators import login_required
  from django.urls import include, path, re_path
  from . import views
  app_name = "shop"
  cart = [path("pay/", views.pay, name="pay")]
  urlpatterns = [path("carts/<int:id>/", include(cart))]
  urlpatterns += [re_path(r"^items/(?P<slug>[\\w-]+)(?:\\.json)?$", login_required(views.Item.as_view()), name="item")]
  for page in ["about", "terms"]:
      urlpatterns.append(path(f"{page}/", views.page))
  //- shop/views.py
  from django.shortcuts import redirect
  from django.views.decorators.http import require_POST
  from django.views.generic import DetailView
  @require_POST
  def pay(request, id):
      return redirect("shop:item", "a")
  def page(request): pass
  class Item(DetailView):
      model = None
      def get_object(self): pass
      def post(self, request): pass
  //- shop/templates/cart.html
  <a href="{% url 'shop:item' item.slug %}">Item</a> {# {% url 'shop:item' %} #}
  <form method="post" action="/app/shop/carts/{{ cart.id }}/pay/"></form>
  //- shop/tests.py
  from django.test import TestCase
  from django.urls import reverse
  class Base(TestCase):
      def send(self):
          return self.client.post(self.url)
  class PayTest(Base):
      def setUp(self):
          self.url = "/app/shop/carts/1/pay/"
      def test_pay(self):
          self.send()
      def test_item(self):
          self.client.get(reverse("shop:pay", args=[1]) + "?next=1")
`;

test("paths are composed through includes, and requests through fields, helpers and names", async () => {
  expect(await endpointsOf(SHOP)).toEqual({
    routes: [
      "ANY /app/shop/about/ -> page",
      "ANY /app/shop/terms/ -> page",
      "GET /app/shop/items/{slug} -> Item",
      "GET /app/shop/items/{slug}.json -> Item",
      "POST /app/shop/carts/{id}/pay/ -> pay",
      "POST /app/shop/items/{slug} -> Item.post",
      "POST /app/shop/items/{slug}.json -> Item.post",
    ],
    requests: [
      "PayTest.test_item -> GET /app/shop/carts/{}/pay/",
      "PayTest.test_pay -> POST /app/shop/carts/1/pay/",
      "shop/templates/cart.html -> POST /app/shop/carts/{}/pay/",
    ],
  });
});

test("a lost name or path breaks its own users, and a lost hook breaks nothing", async () => {
  const shop = await indexProject(SHOP);
  const brokenBy = async (path: string, from: string, to: string) => {
    git(shop.folder, "checkout", ".");
    edit(shop.folder, path, from, to);
    return brokenLines(await reviewEdits(shop));
  };
  expect(await brokenBy("shop/urls.py", '"item"', '"product"')).toEqual([
    "shop/templates/cart.html:1",
    "shop/views.py:6",
  ]);
  expect(await brokenBy("shop/urls.py", '"pay/"', '"buy/"')).toEqual([
    "shop/templates/cart.html:2",
    "shop/tests.py:10",
  ]);
  expect(await brokenBy("shop/views.py", "    model = None\n    def get_object(self): pass\n", "")).toEqual([]);
});

test("REST framework's routers give each action of a viewset its route", async () => {
  const project = `
    //- requirements.txt
    pytest-django
    //- urls.py
    from django.urls import include, path
    from rest_framework import generics, mixins, routers, viewsets
    from rest_framework.decorators import action, api_view
    from rest_framework_nested.routers import NestedSimpleRouter
    class Book: pass
    class Books(mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet):
        queryset = Book.objects.all()
        lookup_field = "isbn"
        def list(self, request): pass
        @action(detail=True, methods=["post"], url_path="lend-out")
        def lend(self, request): pass
        @lend.mapping.delete
        def take_back(self, request): pass
    class Pages(viewsets.ViewSet):
        def create(self, request): pass
    class Shelves(generics.ListCreateAPIView): pass
    @api_view()
    def count(request): pass
    router = routers.DefaultRouter()
    router.register("books", Books)
    nested = NestedSimpleRouter(router, "books", lookup="book", trailing_slash=False)
    nested.register("pages", Pages, basename="page")
    urlpatterns = [path("api/", include(router.urls + nested.urls)), path("shelves", Shelves.as_view()), path("count", count)]
    //- test_books.py
    from rest_framework.reverse import reverse
    from rest_framework.test import APIClient
    def test_lend():
        APIClient().post(reverse("book-lend", args=[1]))
    def test_count(client):
        client.get("/count")
  `;
  expect(await endpointsOf(project.replace("router.urls + nested.urls", "[*router.urls, *nested.urls]"))).toEqual(
    await endpointsOf(project),
  );
  expect(await endpointsOf(project)).toEqual({
    routes: [
      "DELETE /api/books/{isbn}/ -> Books",
      "DELETE /api/books/{isbn}/lend-out/ -> Books.take_back",
      "GET /api/books/ -> Books.list",
      "GET /api/books/{isbn}/ -> Books",
      "GET /count -> count",
      "GET /shelves -> Shelves",
      "POST /api/books/{book_isbn}/pages -> Pages.create",
      "POST /api/books/{isbn}/lend-out/ -> Books.lend",
      "POST /shelves -> Shelves",
    ],
    requests: ["test_count -> GET /count", "test_lend -> POST /api/books/{}/lend-out/"],
  });
});

test("an admin site adds its own URLs, and a view of the framework has its methods", async () => {
  const { routes } = await endpointsOf(`
    //- urls.py
    from django.contrib.admin import AdminSite
    from django.urls import path
    from django.views.generic import TemplateView
    def tasks(request): pass
    class Site(AdminSite):
        def get_urls(self):
            return [path("tasks/", self.admin_view(tasks))] + super().get_urls()
    site = Site()
    urlpatterns = [path("admin/", site.urls), path("about/", TemplateView.as_view())]
  `);
  expect(routes).toEqual(["ANY /admin/tasks/ -> tasks", "GET /about/ -> unknown"]);
});

test("a view that only redirects to another does not depend on what that one does", async () => {
  const { graph } = await indexProject(SHOP);
  const { dependents } = await impactOf(scopeOf(graph), "Item.get_object");
  const names = dependents.map(({ symbol }) => symbol.name);
  expect(names).toContain("GET /app/shop/items/{slug}");
  expect(names).not.toContain("pay");
});

test("a list that is included in its own replacement keeps its namespace to itself", async () => {
  const project = `
    //- urls.py
    from django.urls import include, path, reverse
    def cart(request): return reverse("login")
    def login(request): return reverse("shop:cart")
    urlpatterns = [path("cart", cart, name="cart")]
    urlpatterns = [path("login", login, name="login"), path("shop/", include((urlpatterns, "shop")))]
    urlpatterns = [path("app/", include(urlpatterns))]
  `;
  expect(await linksOfKind("url-name", project)).toEqual(["cart -> ANY /app/login", "login -> ANY /app/shop/cart"]);
});
