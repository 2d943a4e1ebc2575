import { expect, test } from "vitest";
import { indexProject } from "../../../../../test/support/indexed.js";
import { brokenLines, reviewOf } from "../../../../../test/support/review.js";
import { scopeOf } from "../targets/scope.js";
import { unusedOf } from "./unused.js";

test("unused leaves alone what a directive exports, and fields that are filled by position or read as a whole", async () => {
  const { graph, repo } = await indexProject(`
    //- main.go
    package main
    // onTick is called from C.
    //export onTick
    func onTick() {}
    //go:wasmexport add
    func add() {}
    // export is only a word here.
    func spare() {}
    func main() {}
    //- rows.py
    from dataclasses import asdict, dataclass
    from typing import ClassVar
    @dataclass
    class Row:
        limit: ClassVar[int] = 1
        width: int
    @dataclass
    class Cell(Row):
        height: int = 2
        depth: int = 3
    @dataclass
    class Report:
        title: str = ""
    print(Cell(1, 2), asdict(Report()))
  `);
  const { symbols } = await unusedOf(scopeOf(graph, { repo }), null, true);
  expect(symbols.map(({ name }) => name)).toEqual(["spare", "limit", "depth"]);
});

test("renaming a field breaks no call that fills it by position", async () => {
  const { review } = await reviewOf(`
    //- rows.py
    from dataclasses import dataclass
    @dataclass
    class Row:
    -|     width: int
    +|     breadth: int
    //- use.py
    from rows import Row
    Row(1)
    Row(width=1)
  `);
  expect(brokenLines(review)).toEqual(["use.py:3"]);
});
