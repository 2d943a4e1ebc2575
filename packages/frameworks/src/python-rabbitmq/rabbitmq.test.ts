import { expect, test } from "vitest";
import { linksOfKind } from "../../../../test/support/key-links.js";

test("a message reaches a consumer by its queue or by a key that the queue is bound to", async () => {
  const project = `
    //- app.py
    import aio_pika, pika
    channel = pika.BlockingConnection().channel()
    def ship(*args): pass
    channel.queue_bind("shipping", "shop", routing_key="order.paid")
    channel.basic_consume(queue="shipping", on_message_callback=ship)
    def pay(): channel.basic_publish(exchange="shop", routing_key="order.paid", body="")
    async def resend(message):
        connection = await aio_pika.connect_robust()
        own = await connection.channel()
        await own.default_exchange.publish(message, routing_key="shipping")
  `;
  expect(await linksOfKind("topic", project)).toEqual(["pay -> ship", "resend -> ship"]);
});
