import { Lines } from "@codereach/model";
import { expect, test } from "vitest";
import { analyse } from "../../../test/support/analyse.js";
import { passagesOf } from "./passages.js";

async function divided(path: string, text: string) {
  const { symbols } = await analyse({ [path]: text });
  return passagesOf(symbols, new Lines(text)).map((it) => `${it.startLine}-${it.endLine} ${it.symbol?.name ?? ""}`);
}

test("a class is its head and its members, and a field that a method assigns is part of that method", async () => {
  const text =
    "import os\n\nclass Box:\n    'A box.'\n\n    def __init__(self):\n        self.size = 1\n        os.sync()\n";
  expect(await divided("box.py", text)).toEqual(["1-1 ", "3-4 Box", "6-8 __init__"]);
});

test("a struct is whole, and its methods stand beside it", async () => {
  const text = "package box\n\ntype Box struct {\n\tsize int\n}\n\nfunc (b Box) Size() int {\n\treturn b.size\n}\n";
  expect(await divided("box.go", text)).toEqual(["1-1 ", "3-5 Box", "7-9 Size"]);
});

test("only the first few declarations of a crowded line are passages, and one that goes on below it", async () => {
  const crowd = Array.from({ length: 500 }, (_, at) => `function f${at}() {}`).join(" ");
  const passages = await divided("crowd.js", `${crowd} function last() {\n  f0();\n}\n`);
  expect(passages).toEqual([...Array.from({ length: 8 }, (_, at) => `1-1 f${at}`), "1-3 last"]);
});
