import { expect, test } from "vitest";
import { indexProject } from "../../../../test/support/indexed.js";
import { locateFrames, parseFrame } from "./frames.js";

test("a frame finds a file outside its package's folders, and a library's namesake does not", async () => {
  const { graph } = await indexProject({ "src/main/kotlin/Routing.kt": "package com.acme\nfun install() {}\n" });
  const frames = [
    "\tat com.acme.RoutingTest.adds a line(Routing.kt:2)",
    "\tat org.other.RoutingKt$install$1.invokeSuspend(Routing.kt:2)",
  ].map(parseFrame);
  const located = await locateFrames(graph, frames);
  expect(frames.map((frame) => located.get(frame).map(({ path }) => path))).toEqual([
    ["src/main/kotlin/Routing.kt"],
    [],
  ]);
});
