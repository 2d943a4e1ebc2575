import { expect, test } from "vitest";
import { type Analysed, analyse } from "../../../../../test/support/analyse.js";
import { parseProject } from "../../../../../test/support/projects.js";

/** By line, what a file's resolved uses reach. It also checks that each site is where the real file has its name. */
async function usesIn({ edges, files, tree }: Analysed, path: string) {
  expect(files.get(path)!.problem).toBeNull();
  const lines = (await tree.read([path])).get(path)!.split("\n");
  const uses: Record<number, string[]> = {};
  for (const { to, sites } of edges.filter((edge) => edge.path === path && edge.resolution === "resolved")) {
    for (const { line, column, name } of sites.filter(({ form }) => form !== "implicit")) {
      expect(lines[line - 1].slice(column - 1, column - 1 + name.length)).toBe(name);
      if (!lines[line - 1].includes("import ")) uses[line] = [...(uses[line] ?? []), to.split("#")[1]];
    }
  }
  return Object.entries(uses).map(([line, names]) => `${line}: ${[...new Set(names)].sort().join(" ")}`);
}

const SHOP = `
    //- shop.ts
    export interface Item { title: string; price(): number }
    export function format(n: number) { return String(n); }
    export function load(): Item[] { return []; }`;

test("a Vue template uses its script's names, its props and other components", async () => {
  const result = await analyse(`${SHOP}
    //- ItemCard.vue
    <script setup lang="ts">
    import type { Item } from "./shop";
    const props = defineProps<{ item: Item; isWide?: boolean }>();
    props.isWide;
    </script>
    <template>{{ item.title }}</template>
    //- List.vue
    <template>
      <!-- {{ format(0) }} -->
      <item-card v-for="(item, at) in items" :key="at" :item="item" is-wide @pick="pick(item); at > 1">
        <template #default="{ format }">{{ format(1) }}</template>
        <p :title="format(item.price())" title="load">load<br></p>
      </item-card>
      <p v-pre>{{ pick() }}</p>
    </template>
    <script setup lang="ts">
    import { ref } from "vue";
    import ItemCard from "./ItemCard.vue";
    import { format, load } from "./shop";
    const items = ref(load());
    function pick(it: unknown) {}
    </script>
    <style>p { color: red }</style>`);
  expect(await usesIn(result, "ItemCard.vue")).toEqual([
    "3: Item",
    "4: props props.isWide",
    "6: Item.title props.item",
  ]);
  expect(await usesIn(result, "List.vue")).toEqual([
    "3: ItemCard items pick props.isWide props.item",
    "5: Item.price format",
    "13: load",
  ]);
  expect(result.files.get("List.vue")!.symbols.map(({ name }) => name)).toEqual(["List.vue", "List", "items", "pick"]);
  expect(result.edges.find(({ kind, to }) => kind === "CALLS" && to.endsWith("#format"))!.from).toBe(
    "app:List.vue#List",
  );
});

test("Vue's options give the names of `this` and of the template", async () => {
  const result = await analyse(`${SHOP}
    //- Tag.vue
    <script>export default { props: ["label"] }</script>
    //- cart/index.vue
    <template><x-tag :label="total" @click="save">{{ format(count) }}</x-tag></template>
    <script>
    import Tag from "../Tag";
    import { format } from "../shop";
    export default {
      components: { XTag: Tag },
      data() { return { count: 0 }; },
      computed: { total() { return this.count; } },
      methods: { format, save() { [1].map(() => this.total); } },
    };
    </script>`);
  expect(await usesIn(result, "cart/index.vue")).toEqual([
    "1: Cart.computed.total Cart.data.count Cart.methods.save Tag Tag.label format",
    "6: Tag",
    "8: Cart.data.count",
    "9: Cart.computed.total format",
  ]);
});

test("Svelte's blocks, stores, directives and props", async () => {
  const result = await analyse(`${SHOP}
    //- Old.svelte
    <script>export let size = 1;</script>
    //- Row.svelte
    <script lang="ts">
    import type { Item } from "./shop";
    interface Props { item: Item }
    let { item }: Props = $props();
    </script>
    {item.title}
    //- +page.svelte
    <script lang="ts">
    import { writable } from "svelte/store";
    import Old from "./Old.svelte";
    import Row from "./Row.svelte";
    import { format, load } from "./shop";
    const items = writable(load());
    function focus() {}
    </script>
    {#each $items as item, at (item.title)}
      {@const cost = item.price()}
      <Row {item} /><Old size={at > 1 ? "}" : /}/} />
    {:else}<input use:focus title="it's {format(1)}">{/each}
    {#await Promise.resolve(load()) then [first]}{first.title}{:catch format}{format}{/await}
    {#snippet line(load)}{load()}{/snippet}
    {#if focus}{@render line(1)}{:else if format(2)}{@html format(3)}{/if}`);
  expect(await usesIn(result, "+page.svelte")).toEqual([
    "6: load",
    "9: Item.title items",
    "10: Item.price",
    "11: Old Props.item Row size",
    "12: focus format",
    "13: Item.title load",
    "15: focus format",
  ]);
  expect(result.symbols.find(({ name }) => name === "Page")!.modifiers).toContain("entry");
});

test("Astro's front matter, and markup within expressions", async () => {
  const result = await analyse(`${SHOP}
    //- Card.astro
    ---
    interface Props { title: string }
    const { title } = Astro.props;
    ---
    <h2>{title}</h2>
    //- Home.astro
    ---
    import Card from "./Card.astro";
    import { format, load } from "./shop";
    ---
    {load().map((item) => (
      <Card title={item.title} client:load /><p>It's<br>{1 < 2 && format(1)}</p>
    ))}
    <div><script>format(2)</script></div>`);
  expect(await usesIn(result, "Card.astro")).toEqual(["3: Props.title", "5: title"]);
  expect(await usesIn(result, "Home.astro")).toEqual(["5: load", "6: Card Item.title Props.title format", "8: format"]);
});

test("Nuxt's auto-imports, for each side, also after an update", async () => {
  const files = parseProject(`
    //- package.json
    { "dependencies": { "nuxt": "4" } }
    //- app/composables/cart.ts
    export function useCart() { return ref({ clear() {} }); }
    //- app/utils/to-euros.ts
    export default function euros() {}
    //- app/components/base/Button.vue
    <template><button /></template>
    //- app/components/base/BaseIcon.vue
    <template><i /></template>
    //- app/pages/index.vue
    <script setup>const cart = useCart(); connect();</script>
    <template><BaseButton @click="cart.clear()">{{ toEuros() }}<lazy-base-icon /></BaseButton></template>
    //- server/utils/db.ts
    export const connect = () => {};
    //- server/api/cart.ts
    export default () => [connect(), useCart()];`);
  let previous = await analyse(files);
  expect(await usesIn(previous, "app/pages/index.vue")).toEqual([
    "1: useCart",
    "2: BaseIcon Button cart euros useCart.clear",
  ]);
  expect(await usesIn(previous, "server/api/cart.ts")).toEqual(["1: connect"]);
  for (const edit of [
    () => (files["app/composables/cart.ts"] = "export const useCart = () => ({ other() {} });"),
    () => (files["app/utils/more.ts"] = "export function connect() {}"),
    () => delete files["app/components/base/Button.vue"],
    () => (files["package.json"] = "{}"),
  ]) {
    edit();
    const updated = await analyse({ ...files }, { previous });
    expect(updated.edges).not.toEqual(previous.edges);
    expect(updated.edges).toEqual((await analyse({ ...files })).edges);
    previous = updated;
  }
});

test("Nuxt also imports from the folders of its configuration, and what a module passes on", async () => {
  const result = await analyse(`
    //- nuxt.config.ts
    export default defineNuxtConfig({
      srcDir: "client/",
      imports: { dirs: ["helpers/**"] },
      components: [{ path: "~/widgets", prefix: "Shop" }, { path: "~/components", pathPrefix: false }],
    });
    //- client/helpers/text/shout.ts
    export function shout() {}
    //- client/composables/index.ts
    export * from "./cart/use";
    //- client/composables/cart/use.ts
    export function useCart() {}
    //- client/widgets/Badge.vue
    <template><i /></template>
    //- client/components/ui/Chip.vue
    <template><i /></template>
    //- client/app.ts
    import { shout as say } from "#imports";
    say();
    //- client/pages/index.vue
    <template><ShopBadge /><Chip />{{ shout(useCart()) }}</template>`);
  expect(await usesIn(result, "client/pages/index.vue")).toEqual(["1: Badge Chip shout useCart"]);
  expect(await usesIn(result, "client/app.ts")).toEqual(["2: shout"]);
});

test("an error in the markup is reported at its real line, and the script stands", async () => {
  const script = "<script>function kept() {}</script>\n";
  const result = await analyse({
    "A.vue": `${script}<template>\n{{ 1 + }}\n</template>`,
    "B.svelte": `${script}{kept(`,
  });
  expect(result.files.get("A.vue")!.problem!.message).toContain("line 3");
  expect(result.files.get("B.svelte")!.problem!.message).toContain("line 2");
  expect(result.symbols.filter(({ name }) => name === "kept")).toHaveLength(2);
});
