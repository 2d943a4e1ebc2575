import { expect, test } from "vitest";
import { keysOf, shortName } from "../../../../test/support/frameworks.js";
import { indexProject } from "../../../../test/support/indexed.js";

test("Go's clients of Kafka and RabbitMQ link a publisher to its subscriber", async () => {
  const { graph } = await indexProject(`
    //- go.mod
    module example.com/app
    require github.com/confluentinc/confluent-kafka-go/v2 v2.0.0
    //- segmentio.go
    package app
    import "github.com/segmentio/kafka-go"
    type Bus struct { w *kafka.Writer }
    func NewBus() *Bus { return &Bus{w: &kafka.Writer{Topic: "orders"}} }
    func (b *Bus) Order() { b.w.WriteMessages(nil, kafka.Message{}) }
    func readPayments() { kafka.NewReader(kafka.ReaderConfig{Topic: "payments"}) }
    //- sarama.go
    package app
    import "github.com/IBM/sarama"
    func ship(p sarama.SyncProducer) { p.SendMessage(&sarama.ProducerMessage{Topic: "shipments"}) }
    func readOrders(g sarama.ConsumerGroup) { g.Consume(nil, []string{"orders"}, nil) }
    //- confluent.go
    package app
    import "github.com/confluentinc/confluent-kafka-go/v2/kafka"
    func pay() {
      p, _ := kafka.NewProducer(nil)
      topic := "payments"
      p.Produce(&kafka.Message{TopicPartition: kafka.TopicPartition{Topic: &topic}}, nil)
    }
    func readShipments(c *kafka.Consumer) { c.SubscribeTopics([]string{"shipments"}, nil) }
    //- rabbit.go
    package app
    import amqp "github.com/rabbitmq/amqp091-go"
    func mail(ch *amqp.Channel) { ch.PublishWithContext(nil, "", "mail", false, false, amqp.Publishing{}) }
    func readMail(conn *amqp.Connection) {
      ch, _ := conn.Channel()
      q, _ := ch.QueueDeclare("mail", true, false, false, false, nil)
      ch.Consume(q.Name, "", true, false, false, false, nil)
    }
  `);
  const links = await graph.keys.providersOf(await keysOf(graph));
  expect(links.map(({ use, provider }) => `${shortName(use.from)} -> ${shortName(provider.from)}`).sort()).toEqual([
    "Bus.Order -> readOrders",
    "mail -> readMail",
    "pay -> readPayments",
    "ship -> readShipments",
  ]);
});
