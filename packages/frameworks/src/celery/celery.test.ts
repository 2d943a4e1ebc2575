import { expect, test } from "vitest";
import { linksOfKind } from "../../../../test/support/key-links.js";

test("a task is reached by its object, its own name and its usual name", async () => {
  const project = `
    //- src/shop/__init__.py
    //- src/shop/tasks.py
    from celery import Celery, shared_task
    app = Celery()
    @app.task(name="mail.send")
    def send(): pass
    @shared_task
    def bill(): pass
    def by_object(): send.delay()
    def by_name(): app.send_task("mail.send")
    def by_usual_name(): app.send_task("shop.tasks.bill")
  `;
  expect(await linksOfKind("topic", project)).toEqual([
    "by_name -> send",
    "by_object -> send",
    "by_usual_name -> bill",
  ]);
});
