import { expect, test } from "vitest";
import { brokenLines, markedLines, planOf, reviewOf } from "../../../../test/support/review.js";
import { checkUses, unusedNames } from "../../../../test/support/typed-uses.js";

test("options, rows, relations and query builders lead to an entity's fields", async () => {
  const indexed = await checkUses(`
    //- entities.ts
    import { Column, Entity, Index, ManyToOne, OneToMany } from "typeorm";
    @Entity() export class Shop {
      @Column() name: string;
      @OneToMany(() => Order, (order) => order.shop) orders: Order[]; // uses: Order.shop
    }
    @Index(["total"]) // uses: Order.total
    @Entity() export class Order {
      @Column() total: number;
      @ManyToOne(() => Shop, "orders") shop: Shop; // uses: Shop.orders
    }
    //- queries.ts
    import { DataSource, Repository } from "typeorm";
    import { Order, Shop } from "./entities";
    export const source = new DataSource({});
    export async function report(orders: Repository<Order>, total: number) {
      const [first] = await orders.find({ where: [{ total }, { shop: { name: "a" } }] }); // uses: Order.total Order.shop Shop.name
      first.shop.name; // uses: Order.shop Shop.name
      orders.findOne({ relations: ["shop.orders"], select: ["gone"] }); // uses: Order.shop Shop.orders !gone
      const query = orders.createQueryBuilder("o").leftJoin("o.shop", "s"); // uses: Order.shop
      query.where("s.name = 'o.shop' AND o.total > :total"); // uses: Shop.name Order.total
      source.manager.findOneBy(Shop, { name: "b" }); // uses: source Shop.name
    }
    //- migrations/1-start.ts
    import { MigrationInterface } from "typeorm";
    export class Start1 implements MigrationInterface { up() {} down() {} }
  `);
  expect(await unusedNames(indexed)).toEqual(["report"]);
  const { patches, caveats } = await planOf(indexed, "Order.total", { action: "RENAME", to: "sum" });
  expect(patches[0].patch).toContain("{ sum: total }");
  expect(patches[0].patch).toContain("o.sum > :total");
  expect(caveats.map(({ message }) => message)).toContainEqual(expect.stringContaining("database column"));
});

test("a review finds the queries of a renamed field", async () => {
  const { review, head } = await reviewOf(`
    //- order.ts
    import { Column, Entity } from "typeorm";
    @Entity() export class Order {
    -|   @Column() total: number;
    +|   @Column() sum: number;
    }
    //- queries.ts
    import { Repository } from "typeorm";
    import { Order } from "./order";
    export async function report(orders: Repository<Order>) {
      const order = await orders.findOneBy({ total: 1 }); // broken
      orders.createQueryBuilder("o").orderBy("o.total"); // broken
      return order.total; // broken
    }
  `);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
});
