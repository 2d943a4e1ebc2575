import { unusedOf } from "@codereach/analysis";
import { scopeOf } from "@codereach/analysis/graph/targets/scope";
import { expect, test } from "vitest";
import { brokenLines, markedLines, planOf, reviewOf } from "../../../../test/support/review.js";
import { checkUses } from "../../../../test/support/typed-uses.js";

test("queries, relations, field lists and settings lead to their declarations", async () => {
  const indexed = await checkUses(`
    //- shop/__init__.py
    //- shop/settings.py
    PAGE_SIZE = 10
    MIDDLEWARE = ["shop.timing.Timer", "other.Thing"]  # uses: Timer
    //- shop/timing.py
    class Timer:
        def process_view(self): pass
    def spare(): pass
    //- shop/models.py
    from django.conf import settings
    from django.db import models
    class Open(models.QuerySet):
        def big(self):
            return self.filter(total__gt=9)  # uses: Order.total
    class Shop(models.Model):
        name = models.TextField()
        owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE)
        def close(self):
            self.orders.update(total=0)  # uses: Order.total
    class Order(models.Model):
        shop = models.ForeignKey("shop.Shop", models.CASCADE, related_name="orders")  # uses: Shop
        total = models.IntegerField()
        kind = models.TextField()
        objects = Open.as_manager()
        class Meta:
            ordering = ["-total"]  # uses: Order.total
            constraints = [models.UniqueConstraint(fields=["kind"], condition=models.Q(total=0))]  # uses: Order.kind Order.total
        def get_absolute_url(self): ...
        def forgotten(self): ...
        def clean(self):
            self.shop.close()  # uses: Order.shop Shop.close
        def save(self):
            super().save()  # uses: -
    //- shop/views.py
    from django.conf import settings
    from django.db.models import Count, F, OuterRef, Q, Value
    from django.http import HttpRequest
    from django.shortcuts import get_object_or_404
    from .models import Order, Shop
    def annotated(order: Order):
        order.shop.close()  # uses: Order.shop Shop.close
        Order.objects.all().small().count()  # uses: Order.objects !small
        Order.objects.big().exists(), Shop.objects.small()  # uses: Order.objects Open.big
        order.shop.orders.first().shop.name  # uses: Order.shop Shop.name
    def view(request: HttpRequest, other):
        order = get_object_or_404(Order, shop__name="a")  # uses: Order.shop Shop.name
        order.shop.close()  # uses: Order.shop Shop.close
        order.shop_id, order.get_kind_display(), order.pk, order.gone  # uses: Order.shop Order.kind !gone
        order.save(update_fields=["total"])  # uses: Order.save Order.total
        either = Q(orders__total=1) | ~Q(name="")  # uses: Order.total Shop.name
        shops = Shop.objects.filter(either).annotate(n=Count("orders__kind"), v=Value("name"))  # uses: Order.kind
        for shop in shops.order_by("n", "-nothing")[:settings.PAGE_SIZE]:  # uses: PAGE_SIZE !nothing
            shop.orders.big().first().total  # uses: Open.big Order.total
        first, _ = Shop.objects.get_or_create(defaults={"name": F("owner") * 2})  # uses: Shop.name Shop.owner
        first.name, request.user.shop.close()  # uses: Shop.name Shop.close
        Shop.objects.filter(id=OuterRef("name")).values("owner").first().name  # uses: Shop.owner
        other.filter(total__lt=settings.GONE or settings.DEBUG)  # uses: ?total !GONE
    //- shop/forms.py
    from django import forms
    from django.contrib import admin
    from rest_framework import serializers
    from .models import Order
    class OrderData(serializers.ModelSerializer):
        seller = serializers.CharField(source="shop.name")  # uses: Order.shop Shop.name
        class Meta:
            model = Order
            fields = ["total", "seller"]  # uses: Order.total OrderData.seller
    @admin.register(Order)
    class OrderAdmin(admin.ModelAdmin):
        search_fields = ("^shop__name",)  # uses: Order.shop Shop.name
        fieldsets = [("total", {"fields": ["kind"]})]  # uses: Order.kind
    //- shop/migrations/0001_initial.py
    from django.db import migrations
    from shop.models import Order
    class Migration(migrations.Migration):
        operations = [Order.objects.filter(total=1)]  # uses: Order.objects
    //- shop/management/commands/sweep.py
    from django.core.management.base import BaseCommand
    class Command(BaseCommand):
        def handle(self): pass
  `);
  const { symbols } = await unusedOf(scopeOf(indexed.graph, { repo: indexed.repo }), null, true);
  expect(symbols.map(({ name }) => name)).toEqual(["OrderData", "forgotten", "spare", "annotated", "view"]);

  const { patches, possibleUses, caveats } = await planOf(indexed, "Order.total", { action: "RENAME", to: "sum" });
  expect(patches[0].patch).toContain("Q(orders__sum=1)");
  expect(patches[0].patch).toContain('ordering = ["-sum"]');
  expect(patches[0].patch).not.toContain("0001_initial");
  expect(possibleUses.map(({ site }) => site.text)).toContainEqual(expect.stringContaining("other.filter(total__lt"));
  expect(caveats.filter(({ code }) => code === "STORED_NAME").map(({ message }) => message)).toEqual([
    expect.stringContaining("database column"),
    expect.stringContaining("serialised"),
    expect.stringContaining("0001_initial.py"),
  ]);
});

test("a review finds the names that lead nowhere now, and not those that only lost their type", async () => {
  const { review, head } = await reviewOf(`
    //- shop/settings.py
    -| LIMIT = 1
    -| SESSION_COOKIE_AGE = 1
    DEBUG = True
    //- shop/models.py
    from django.db import models
    class Shop(models.Model):
        name = models.TextField()
    -|     visits = models.IntegerField()
    -|     rank = models.IntegerField()
        def visit(self):
            self.visits = 1
    class Order(models.Model):
    -|     shop = models.ForeignKey(Shop, models.CASCADE)
    +|     shop = models.ForeignKey(Shop, models.CASCADE, related_name="orders")
    //- shop/views.py
    from django.conf import settings
    from django.shortcuts import render
    from shop.models import Shop
    def view(request, other):
        shop = Shop.objects.get(visits__gt=1)  # broken
        other.visits = 2
        shop.order_set.all()  # broken
        settings.LIMIT  # broken
        settings.SESSION_COOKIE_AGE
    -|     shops = Shop.objects.all()
    +|     shops = other()
        shops.filter(name="a")
    -|     render(request, "page.html", {"shop": shop, "shops": shops})
    +|     render(request, "page.html", {"shop": shop, "shops": shops, "more": 1})
        render(request, "gone.html")  # broken
    //- shop/templates/page.html
    {{ shop.rank }} # broken
    {% for each in shops %}{{ each.name }}{% endfor %}
    //- shop/templates/gone.html
    -| Gone
  `);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
});
