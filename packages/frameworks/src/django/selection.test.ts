import { expect, test } from "vitest";
import { indexProject } from "../../../../test/support/indexed.js";
import { git } from "../../../../test/support/projects.js";
import { edit, reviewEdits } from "../../../../test/support/review.js";

test("tests reach what Django runs for them: redirects, middleware, converters, hooks and templates", async () => {
  const shop = await indexProject(`
    //- shop/__init__.py
    //- shop/settings.py
    MIDDLEWARE = ["shop.parts.timer"]
    //- shop/parts.py
    from django.core.signing import Signer
    from django.test import TestCase
    def timer(get_response): return "timer"
    class Code:
        regex = "[a-z]+"
        def to_url(self, value): return "converter"
    class Short(Signer):
        def signature(self, value): return "hook"
    class Cart:
        def total(self): return "template"
    class Base(TestCase):
        def setUp(self): return "set-up"
    //- shop/urls.py
    from django.shortcuts import redirect
    from django.template.loader import render_to_string
    from django.urls import path, register_converter
    from django.views.decorators.http import require_POST
    from .parts import Cart, Code
    register_converter(Code, "code")
    @require_POST
    def pay(request): return redirect("done", "a")
    def done(request, code): return "target"
    def message(name, context): return render_to_string(f"{name}.html", context)
    def receipt(context): return message("receipt", context)
    def send(cart: Cart): return receipt({"cart": cart})
    urlpatterns = [path("pay/", pay), path("done/<code:code>/", done, name="done")]
    //- shop/templates/receipt.html
    {{ cart.total }}
    //- shop/tests.py
    from django.test import TestCase
    from .parts import Base, Short
    from .urls import send
    class Pay(TestCase):
        def test_asserts(self): self.assertRedirects(self.client.post("/pay/"), "/done/a/")
        def test_follows(self): self.client.post("/pay/", follow=True)
        def test_stays(self): self.assertRedirects(self.client.post("/pay/"), "/done/a/", fetch_redirect_response=False)
        def test_refused(self): self.client.get("/pay/")
    class Other(Base):
        def test_sign(self): Short().sign("a")
        def test_send(self): send(None)
  `);
  const selected = async (path, word) => {
    git(shop.folder, "checkout", ".");
    edit(shop.folder, `shop/${path}.py`, `"${word}"`, "None");
    return (await reviewEdits(shop)).tests.map(({ name }) => name?.replace("test_", "")).sort();
  };
  expect(await selected("urls", "target")).toEqual(["asserts", "follows"]);
  expect(await selected("parts", "timer")).toEqual(["asserts", "follows", "refused", "stays"]);
  expect(await selected("parts", "converter")).toEqual(expect.arrayContaining(["asserts", "follows", "stays"]));
  expect(await selected("parts", "hook")).toEqual(["sign"]);
  expect(await selected("parts", "template")).toEqual(["send"]);
  expect(await selected("parts", "set-up")).toEqual(["send", "sign"]);
  await shop.close();
});
