import { expect, test } from "vitest";
import { keysOf, shortName } from "../../../../test/support/frameworks.js";
import { checkUses, unusedNames } from "../../../../test/support/typed-uses.js";

test("a type of the project comes out of the libraries that it is handed to", async () => {
  const { graph, repo } = await checkUses(`
    //- cart.ts
    export class Cart { total = 0; add() {} }
    export interface Shelf { count: number; fill(): void }
    export const load = async () => new Cart();
    //- view.tsx
    import React, { createContext, useContext, useId, useState } from "react";
    import { useQuery } from "@tanstack/react-query";
    import { computed, ref } from "vue";
    import { create } from "zustand";
    import { persist } from "zustand/middleware";
    import { Cart, type Shelf, load } from "./cart";
    const Current = createContext<Cart | null>(null);
    const useShelf = create<Shelf>()(persist((set) => ({ count: 0, fill: () => set({ count: 1 }) }), {})); // uses: Shelf Shelf.count
    const useLoose = create((set) => ({ reset() { set({}); } }));
    export const View: React.FC<{ cart: Cart }> = ({ cart }) => {
      cart.add(), useId(); // uses: Cart.add
      useContext(Current)?.add(); // uses: Current Cart.add
      useState<Cart[]>([])[0].map((it) => it.total); // uses: Cart.total
      React.useMemo(() => new Cart(), []).add(); // uses: Cart.add
      useShelf((state) => state.count), useShelf.getState().fill(); // uses: useShelf Shelf.count Shelf.fill
      useLoose().reset(); // uses: useLoose useLoose.reset
      useQuery({ queryKey: [], queryFn: load }).data?.add(); // uses: load Cart.add
      computed(() => ref(new Cart()).value).value.total; // uses: Cart.total
    };
  `);
  const edges = await graph.edgesIn([{ repo, path: "view.tsx" }], { kinds: ["CALLS"] });
  expect(edges.map(({ to }) => to)).toEqual(
    expect.arrayContaining(["npm:react:#useId", "npm:react:#useMemo", "npm:zustand:#middleware.persist"]),
  );
});

test("pages, their handlers and the scripts of a manifest are users", async () => {
  const indexed = await checkUses(`
    //- package.json
    { "dependencies": { "next": "15" }, "scripts": { "seed": "tool --config=./seed.ts" } }
    //- seed.ts
    export default { rows: 1 };
    //- src/app/(shop)/page.tsx
    export const revalidate = 1;
    export function forgotten() {}
    const Home = () => null;
    export default Home;
    //- src/app/_parts/page.tsx
    export default function Hidden() {}
    //- src/middleware.ts
    export function middleware() {}
    //- static/menu.js
    function openMenu() {}
    function start() {}
    function spare() {}
    //- templates/index.html
    <script src="{% static 'menu.js' %}"></script>
    <a onClick="if (ready()) openMenu('start()')"></a> # uses: ?ready openMenu
    <script>function own() {} own(); window.start();</script> # uses: start
  `);
  expect(await unusedNames(indexed)).toEqual(["forgotten", "Hidden", "spare"]);
});

test("a provider links what is injected to the class behind its token", async () => {
  const indexed = await checkUses(`
    //- app.ts
    import { Body, Controller, Inject, Injectable, Module, OnModuleInit, Post } from "@nestjs/common";
    export abstract class Mailer { abstract send(): void }
    @Injectable() export class Smtp implements OnModuleInit { send() {} onModuleInit() {} spare() {} }
    export class Redis { flush() {} }
    export class Letter { subject: string }
    @Controller() export class Desk {
      constructor(private mailer: Mailer, @Inject("CACHE") private cache: any) {}
      @Post() post(@Body() letter: Letter) { this.mailer.send(); this.cache.flush(); }
    }
    @Module({ providers: [{ provide: Mailer, useClass: Smtp }, { provide: "CACHE", useFactory: () => new Redis() }] })
    export class App {}
  `);
  const { graph, repo } = indexed;
  const edges = await graph.edgesIn([{ repo, path: "app.ts" }], { kinds: ["REFERENCES"] });
  const used = edges.filter((it) => it.resolution === "resolved" && shortName(it.from) === "Desk.post");
  expect(used.map(({ to }) => shortName(to))).toEqual(expect.arrayContaining(["Smtp.send", "Redis.flush"]));
  const keys = (await keysOf(graph)).map(({ kind, role, name }) => `${role} ${kind} ${name}`);
  expect(keys).toEqual(
    expect.arrayContaining(["serve provider CACHE", "use provider CACHE", "declare json-key Letter.subject"]),
  );
  expect(await unusedNames(indexed)).toEqual(["spare"]);
});
