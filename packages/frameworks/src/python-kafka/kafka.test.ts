import { expect, test } from "vitest";
import { linksOfKind } from "../../../../test/support/key-links.js";

test("a message reaches every consumer of its topic, whatever their client", async () => {
  const project = `
    //- app.py
    import confluent_kafka
    from kafka import KafkaConsumer, KafkaProducer
    def order(): KafkaProducer().send("orders", b"")
    def ship(): KafkaConsumer("returns", "orders")
    def bill(): confluent_kafka.Consumer({}).subscribe(["orders"])
  `;
  expect(await linksOfKind("topic", project)).toEqual(["order -> bill", "order -> ship"]);
});
