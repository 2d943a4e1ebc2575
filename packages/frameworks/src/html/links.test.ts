import { showHoles } from "@codereach/model";
import { expect, test } from "vitest";
import { linksIn } from "./links.js";

const shown = (text, syntax?) => linksIn(text, syntax).map((it) => `${it.at.line} ${it.method} ${showHoles(it.url)}`);

test("links, forms and htmx attributes are requests", () => {
  const page = `<A class=big HREF='/carts'>Carts</A>
    <form method="post"
      action="/carts/{{ id | default("a > b") }}">
      <input type="hidden" name="_method" value="delete"><button formaction="/drafts">Save</button>
    </form>
    <form action=/search><p hx-put="/notes"></p></form> <a href="edit">Edit</a>`;
  expect(shown(page, { expressions: /\{\{.*?\}\}/g })).toEqual([
    "1 GET /carts",
    "3 DELETE /carts/{}",
    "4 POST /drafts",
    "6 GET /search",
    "6 PUT /notes",
    "6 GET {}",
  ]);
});

test("comments, anchors and other sites are no requests", () => {
  const page = `<!-- <a href="/old"> --> <a href="#top"> <a href="mailto:a@b.c"> <a href="https://x.org/a"> <form>`;
  expect(shown(page)).toEqual([]);
});

test("an attribute of the template language replaces the plain one", () => {
  const syntax = { attributePrefix: "x:", urlOf: (written) => [written.slice(2, -1)] };
  expect(shown(`<a x:href="@{/owners}" href="owners.html">`, syntax)).toEqual(["1 GET /owners"]);
});
