import { expect, test } from "vitest";
import { dependentNames } from "../../../../test/support/dependents.js";
import { indexProject } from "../../../../test/support/indexed.js";

test("publishers reach listeners by topic, queue and routing key, with or without Spring", async () => {
  const { graph, close } = await indexProject(`
    //- src/main/resources/application.properties
    topics.orders=orders
    //- src/main/java/Out.java
    import org.apache.kafka.clients.producer.*;
    import org.springframework.amqp.rabbit.core.RabbitTemplate;
    import org.springframework.kafka.core.KafkaTemplate;
    class Out {
      KafkaTemplate<String, String> kafka; RabbitTemplate rabbit; Producer<String, String> producer;
      com.rabbitmq.client.Channel channel;
      void order() { kafka.send("orders", "key", "body"); }
      void plainOrder() { producer.send(new ProducerRecord<>("orders", "body")); }
      void toQueue() { rabbit.convertAndSend("bills", "body"); }
      void toKey() { rabbit.convertAndSend("shop", "bill.new", "body"); }
      void plainMail() { channel.basicPublish("shop", "mail.sent", null, null); }
    }
    //- src/main/java/In.java
    import org.springframework.amqp.core.*;
    import org.springframework.amqp.rabbit.annotation.Exchange;
    import org.springframework.amqp.rabbit.annotation.QueueBinding;
    import org.springframework.amqp.rabbit.annotation.RabbitListener;
    import org.springframework.kafka.annotation.*;
    class In {
      Queue bills() { return new Queue("bills"); }
      Binding binding(Queue bills, TopicExchange shop) { return BindingBuilder.bind(bills).to(shop).with("bill.new"); }
      @KafkaListener(topics = "\${topics.orders}") void onOrder(String body) {}
      @RabbitListener(queues = "bills") void onBill(String body) {}
      @RabbitListener(bindings = @QueueBinding(exchange = @Exchange("shop"), key = "mail.sent")) void onMail() {}
    }
  `);
  expect(await dependentNames(graph, "In.onOrder")).toEqual(["Out.order", "Out.plainOrder"]);
  expect(await dependentNames(graph, "In.onBill")).toEqual(["Out.toKey", "Out.toQueue"]);
  expect(await dependentNames(graph, "In.onMail")).toEqual(["Out.plainMail"]);
  await close();
});
