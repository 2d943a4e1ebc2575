import { expect, test } from "vitest";
import { dependentNames } from "../../../../test/support/dependents.js";
import { planOf } from "../../../../test/support/review.js";
import { checkUses } from "../../../../test/support/typed-uses.js";

test("the dot has the type of what is rendered, and a field without a tag names its key", async () => {
  const indexed = await checkUses(`
    //- go.mod
    module example.com/shop
    //- main.go
    package main
    import ("encoding/json"; "html/template"; "io")
    type Item struct { Name string \`json:"name"\`; Price int }
    func (i Item) Label() string { return "" }
    type Cart struct { Items []Item; Owner string }
    type Reply struct { Count int }
    var pages = template.Must(template.New("").Funcs(nil).ParseGlob("pages/*.html"))
    func render(w io.Writer, name string, data any) { pages.ExecuteTemplate(w, name, data) }
    func show(w io.Writer, cart *Cart) { render(w, "cart.html", map[string]any{"cart": cart}) }
    func single(w io.Writer) {
      page, _ := template.ParseFiles("pages/one.html")
      page.Execute(w, Item{})
      json.NewEncoder(w).Encode(&Reply{})
    }
    //- pages/cart.html
    {{ range $i, $item := .cart.Items }}{{ $item.Price }} # uses: Cart.Items Item.Price
    {{ template "row" . }}{{ $.cart.Owner }} # uses: Cart.Owner
    {{ else }}{{ .other.Size }}{{/* .Name */}}{{ end }} # uses: ?Size
    //- pages/row.html
    {{ define "row" }}{{ if .Name }}{{ printf "%s.Price" .Label }}{{ end }}{{ end }} # uses: Item.Name Item.Label
    //- pages/one.html
    {{ .Price }} {{ .Gone }} # uses: Item.Price !Gone
  `);
  expect(await dependentNames(indexed.graph, "Item.Label")).toEqual(["pages/cart.html", "pages/row.html", "show"]);
  const rename = async (target) => {
    const { patches, caveats } = await planOf(indexed, target, { action: "RENAME", to: "Other" });
    return [patches[0].patch.includes(".Other }}"), caveats.some(({ code }) => code === "STORED_NAME")];
  };
  expect(await rename("Item.Price")).toEqual([true, true]);
  expect(await rename("Item.Name")).toEqual([true, false]);
  expect(await rename("Reply.Count")).toEqual([false, true]);
});
