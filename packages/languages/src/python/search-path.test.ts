import { expect, test } from "vitest";
import { type Analysed, analyse, checkCalls } from "../../../../test/support/analyse.js";

const importsOf = ({ edges }: Analysed, path: string) =>
  edges.filter((it) => it.path === path && it.kind === "IMPORTS" && it.resolution === "resolved").map(({ to }) => to);

test("folders that are put on sys.path decide between namesakes", () =>
  checkCalls(`
    //- tools/squash.py
    def squash(): ... # def: new
    //- old/squash.py
    def squash(): ... # def: old
    //- jobs/a.py
    import os, sys
    sys.path.insert(0, os.path.join(os.path.dirname(__file__), os.pardir, "tools"))
    import squash
    squash.squash() # calls: new
    //- jobs/b.py
    ROOT = Path(__file__).resolve().parents[1]
    sys.path.append(str(ROOT / "old"))
    from squash import squash
    squash() # calls: old
    //- jobs/c.py
    sys.path = ["../tools"] + sys.path
    from squash import squash
    squash() # calls: new
    //- jobs/d.py
    sys.path.insert(0, os.environ["TOOLS"])
    from squash import squash
    squash() # calls: none
    //- jobs/e.py
    from sys import argv, path
    path.insert(0, "old")
    from squash import squash
    squash() # calls: old
    //- tests/conftest.py
    sys.path += [f"{Path(__file__).parent.parent}/old"]
    //- tests/unit/test_squash.py
    from squash import squash
    squash() # calls: old
  `));

test("a module that is named by a string is imported, and one with a hole stands for all that fit", async () => {
  const project = `
    //- plug/__init__.py
    //- plug/csv_out.py
    def emit(): ... # def: emit
    //- plug/xml_in.py
    import importlib
    importlib.import_module(".csv_out", __package__).emit() # calls: emit
    //- host.py
    from importlib import import_module
    import_module("plug.csv_out").emit() # calls: emit
    import_module(".csv_out", package="plug").emit() # calls: emit
    //- named.py
    from importlib import import_module as load
    PACKAGE = "plug"
    load(f"{PACKAGE}.csv_out").emit() # calls: emit
    //- any.py
    import importlib
    def load(kind):
        importlib.import_module(kind)
        return importlib.import_module(f"plug.{kind}_out")
  `;
  const previous = await checkCalls(project);
  expect(importsOf(previous, "any.py")).toEqual(["app:plug/csv_out.py"]);
  const next = await analyse(`${project}  //- plug/json_out.py\n    x = 1\n`, { previous });
  expect(importsOf(next, "any.py")).toEqual(["app:plug/csv_out.py", "app:plug/json_out.py"]);
});
