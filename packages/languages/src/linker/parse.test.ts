import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import Parser from "tree-sitter";
import { expect, onTestFinished, test } from "vitest";
import { go } from "../go/index.js";
import { createParser } from "./parse.js";

test("a parser keeps no tree of a file that it has read", async () => {
  const trees: WeakRef<Parser.Tree>[] = [];
  const { parse } = Parser.prototype;
  // A spy would keep its results.
  Parser.prototype.parse = function (...args) {
    const tree = parse.apply(this, args);
    trees.push(new WeakRef(tree));
    return tree;
  };
  onTestFinished(() => {
    Parser.prototype.parse = parse;
  });

  const read = await createParser(await go.loadExtractor(), "go");
  for (const body of ["g()", "g(\nh()"]) read(`package a\nfunc f() {\n${body}\n}\n`);
  await nextTurn();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();

  expect(trees.length).toBeGreaterThan(1);
  expect(trees.filter((tree) => tree.deref())).toHaveLength(0);
  expect(read("package a").repeatable).toBe(true);
});
