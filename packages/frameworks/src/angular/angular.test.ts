import { expect, test } from "vitest";
import { brokenLines, markedLines, planOf, reviewOf } from "../../../../test/support/review.js";
import { checkUses, unusedNames } from "../../../../test/support/typed-uses.js";

test("templates use the members of their component, of what it holds, and of the components in them", async () => {
  const indexed = await checkUses(`
    //- shop.ts
    import { Component, Injectable, Input, Pipe, PipeTransform, input, output } from "@angular/core";
    import { Observable } from "rxjs";
    export interface Item { title: string; price: number; tags: Tag[] }
    export type Tag = { label: string };
    @Injectable() export class Cart { items$: Observable<Item[]>; clear() {} }
    @Pipe({ name: "money" }) export class Money implements PipeTransform { transform() {} spare() {} }
    @Component({
      selector: "x-row",
      host: { "(focus)": "mark()" }, // uses: Row.mark
      template: \`<b>
        {{ item().title }} {{ wide }}</b>\`, // uses: Row.item Item.title Row.wide
    })
    export class Row {
      item = input.required<Item>();
      @Input("large") wide = false;
      picked = output();
      mark() {}
    }
    //- page.ts
    import { Component, inject, signal } from "@angular/core";
    import { Cart, Item } from "./shop";
    @Component({ selector: "x-page", templateUrl: "./page.html" })
    export class Page {
      cart = inject(Cart);
      chosen = signal<Item | null>(null);
      open = false;
      get first(): Item { return null; }
      ngOnInit() { this.cart.clear(); } // uses: Page.cart Cart.clear
      byTitle() {}
      item() {}
    }
    //- page.html
    <!-- {{ item() }} --> # uses: -
    <ul *ngIf="cart.items$ | async as items; else none"> # uses: Page.cart Cart.items$
      <li *ngFor="let item of items; trackBy: byTitle; index as i" title="{{ i < item.price }}"> # uses: Page.byTitle Item.price
        <x-row #row [item]="item" [large]="true" (picked)="row.mark(); open = $event" /> # uses: Row.item Row.picked Row.mark Page.open
      </li>
    </ul>
    <ng-template #none let-why>{{ why.text }} {{ gone }} {{ 'open' | money: first.price }}</ng-template> # uses: ?text !gone Page.first Item.price
    @if (chosen(); as item) { # uses: Page.chosen
      @for (tag of item.tags; track tag.label; let last = $last) { {{ last }} } # uses: Item.tags Tag.label
      @let name = item?.title; # uses: Item.title
      <p [ngClass]="{ open: name, first }"></p> # uses: -
    } @else { {{ items }} } # uses: !items
  `);
  expect(await unusedNames(indexed)).toEqual(["spare"]);
  const { patches } = await planOf(indexed, "Item.title", { action: "RENAME", to: "heading" });
  expect(patches[0].patch).toContain("{{ item().heading }}");
  expect(patches[0].patch).toContain("@let name = item?.heading;");
});

test("a review finds what a template, an input and an injected service lost", async () => {
  const { review, head } = await reviewOf(`
    //- bell.ts
    import { Component, Input } from "@angular/core";
    export class Bell {
    -|   ring() {}
    +|   chime() {}
    }
    @Component({ selector: "x-lamp", template: "" })
    export class Lamp {
    -|   @Input() lit = false;
    -|   @Input() size = 1;
    +|   @Input("size") width = 1;
    }
    //- desk.ts
    import { Component, inject } from "@angular/core";
    import { Bell } from "./bell";
    @Component({ template: '<x-lamp [lit]="true" />' }) // broken
    export class Shelf {}
    @Component({ templateUrl: "desk.html" })
    export class Desk {
      bell = inject(Bell);
    -|   toggle() {}
      press() { this.bell.ring(); } // broken
    }
    //- desk.html
    <x-lamp [size]="2" (click)="press()" />
    <a (click)="toggle()"></a> # broken
    <a (click)="bell.ring()"></a> # broken
  `);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
});
