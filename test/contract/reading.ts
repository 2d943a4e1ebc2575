import { compareEdges, hashOf, keyPrefix, type Store, searchTerms } from "@codereach/model";
import { expect, test } from "vitest";
import { idOf, publish, stack, unit } from "./rows.js";

const paths = (refs = []) => refs.map(({ repo, path }) => `${repo}:${path}`).sort();
const ids = (symbols) => symbols.map(({ id }) => id).sort();
const arrows = (edges) => edges.sort(compareEdges).map(({ from, to }) => `${from.split("#")[1]}>${to}`);

export function readingContract(store: () => Store): void {
  const readerOf = async (...units) => store().read([await publish(store(), units)]);

  test("rows come back as they were written, whatever their text holds", async () => {
    const odd = 'it\'s "odd" \\ `x` $y {z} %_* \0 \u2028 🦆';
    const path = "src/größe #1/日本 語.ts";
    const written = unit(path, {
      text: `line ${odd}\r\n`,
      declares: [
        {
          name: odd,
          kind: "TEST",
          signature: odd,
          doc: `${odd} \ud800`,
          exported: true,
          modifiers: ["async", "suite"],
          overloads: [[], [{ name: "a", type: "T[]", optional: true, rest: "positional", only: "position" }]],
          otherNames: [{ line: 2, column: 3 }],
          signatureHash: "s",
          bodyHash: "b",
          contract: { result: odd, visibility: "package", required: true, customCreation: false },
        },
        { name: "x".repeat(20_000), parent: idOf("other.go", "Owner") },
      ],
      uses: [
        {
          from: odd,
          to: "name",
          resolution: "unresolved",
          sites: [
            { line: 1, column: 2, name: odd, args: { count: 0 } },
            { line: 2, column: 2, name: odd, args: { count: 1, named: ["k"], spread: true }, form: "string" },
            { line: 3, column: 2, name: "", form: "implicit" },
          ],
        },
      ],
    });
    const reader = await readerOf(written);

    expect(await reader.files("app")).toEqual([written.file]);
    expect(await reader.filesAt([written.file, { repo: "app", path: "absent.ts" }])).toEqual([written.file]);
    expect(await reader.symbolsIn([written.file])).toEqual(expect.arrayContaining(written.symbols));
    expect(await reader.symbols([idOf(path, odd), "app:absent.ts"])).toEqual([written.symbols[1]]);
    expect(await reader.edgesIn([written.file])).toEqual(written.edges);
    expect(await reader.memos("app")).toEqual(new Map([[path, written.memo]]));
    expect(await store().contents([hashOf(written.text), "absent"])).toEqual(
      new Map([[hashOf(written.text), written.text]]),
    );
  });

  test("a repeated key gives its rows once, and an empty set gives nothing", async () => {
    const [f, g] = [idOf("a.ts", "f"), idOf("a.ts", "g")];
    const a = unit("a.ts", { declares: ["f", "g"], uses: [{ from: "f", to: g }] });
    const reader = await readerOf(a);

    expect(await reader.symbols([f, f])).toHaveLength(1);
    expect(await reader.symbolsNamed(["f", "F"], 10)).toHaveLength(1);
    expect(await reader.filesAt([a.file, a.file])).toHaveLength(1);
    expect(await reader.edgesTo("resolved", [g, g])).toHaveLength(1);
    expect(await reader.edgesIn([a.file, a.file])).toHaveLength(1);
    expect([await reader.symbols([]), await reader.edgesFrom([]), await reader.edgesIn([])]).toEqual([[], [], []]);
  });

  test("files below a path stop at the folder's name", async () => {
    const reader = await readerOf(
      ...["src/a.ts", "src/b/c.ts", "src.ts", "src-2/a.ts", "srcs/a.ts"].map((p) => unit(p)),
    );

    expect(paths(await reader.files("app", "src"))).toEqual(["app:src/a.ts", "app:src/b/c.ts"]);
    expect(paths(await reader.files("app", "src.ts"))).toEqual(["app:src.ts"]);
    expect(await reader.files("app", "")).toHaveLength(5);
    expect(await reader.files("app", "s%")).toEqual([]);
  });

  test("a skipped file has a problem and no text", async () => {
    const skipped = { ...unit("logo.png"), symbols: [] };
    Object.assign(skipped.file, { contentHash: null, language: null, problem: { code: "BINARY", message: "Binary." } });
    const reader = await readerOf(skipped, unit("a.ts"));

    expect(await reader.problemFiles()).toEqual([skipped.file]);
    expect(paths(await reader.filesContaining([]))).toEqual(["app:a.ts"]);
  });

  test("names match without case, and a limit keeps the first", async () => {
    const reader = await readerOf(
      unit("b.ts", { declares: ["parse", "parseAll", "Äpfel", { name: "parses text", kind: "TEST" }] }),
      unit("a.ts", { declares: ["Parse", "parse"] }),
    );

    expect(ids(await reader.symbolsNamed(["PARSE"], 2))).toEqual([idOf("a.ts", "Parse"), idOf("a.ts", "parse")]);
    expect(ids(await reader.symbolsNamed(["äpfel"], 9))).toEqual([idOf("b.ts", "Äpfel")]);
    expect((await reader.names(["PAR", "pa", "ä"], 9)).sort()).toEqual(["Parse", "parse", "parseAll", "Äpfel"]);
    expect((await reader.names(["par"], 2)).sort()).toEqual(["Parse", "parse"]);
  });

  test("edges are found from either end, by kind, resolution and package", async () => {
    const goal = idOf("goal.ts", "goal");
    const reader = await readerOf(
      unit("a.ts", {
        declares: ["c", "b", "a"],
        uses: [
          { from: "c", to: goal },
          { from: "b", to: goal, kind: "REFERENCES" },
          { from: "a", to: goal },
          { from: "a", to: "goal", resolution: "unresolved" },
          { from: "b", to: "npm:lib:#goal", resolution: "external" },
          { from: "c", to: "npm:lib-extra:#goal", resolution: "external" },
        ],
      }),
      unit("goal.ts", { declares: ["goal"] }),
    );

    expect(arrows(await reader.edgesTo("resolved", [goal]))).toEqual([`a>${goal}`, `b>${goal}`, `c>${goal}`]);
    expect(arrows(await reader.edgesTo("resolved", [goal], { limit: 2 }))).toEqual([`a>${goal}`, `b>${goal}`]);
    expect(arrows(await reader.edgesTo("resolved", [goal], { kinds: ["REFERENCES"], limit: 1 }))).toEqual([
      `b>${goal}`,
    ]);
    expect(arrows(await reader.edgesTo("unresolved", ["goal", goal]))).toEqual(["a>goal"]);
    expect(arrows(await reader.edgesTo("external", ["npm:lib:#goal"]))).toEqual(["b>npm:lib:#goal"]);
    expect(arrows(await reader.edgesToPackage(keyPrefix("npm", "lib")))).toEqual(["b>npm:lib:#goal"]);
    expect(arrows(await reader.edgesFrom([idOf("a.ts", "a")]))).toEqual([`a>${goal}`, "a>goal"]);
    expect(arrows(await reader.edgesFrom([idOf("a.ts", "b")], { limit: 1 }))).toEqual(["b>npm:lib:#goal"]);
  });

  test("edges are chosen by their file's role in the view, before they are cut", async () => {
    const goal = idOf("goal.ts", "goal");
    const user = (path, role, from = role) => {
      const made = unit(path, { declares: [from], uses: [{ from, to: goal }] });
      return { ...made, file: { ...made.file, role } };
    };
    const long = `${"🦆".repeat(600)}.ts`;
    const base = await publish(store(), [user("a.ts", "TEST"), user("a.tsx", "PRODUCTION"), user(long, "GENERATED")]);
    const edited = await stack(store(), base, "edit", [user("a.ts", "PRODUCTION", "promoted")]);
    const users = async (pin, roles, limit?) =>
      arrows(await store().read([pin]).edgesTo("resolved", [goal], { roles, limit })).map((it) => it.split(">")[0]);

    expect(await users(base, ["PRODUCTION"], 1)).toEqual(["PRODUCTION"]);
    expect(await users(base, ["TEST", "GENERATED"])).toEqual(["TEST", "GENERATED"]);
    expect(await users(edited, ["TEST", "PRODUCTION"])).toEqual(["promoted", "PRODUCTION"]);
    expect(await users(base, [])).toEqual([]);
  });

  test("an edge belongs to the file that wrote it, wherever its source is declared", async () => {
    const methods = unit("methods.go", { uses: [{ from: "x", to: idOf("api.go", "Reader"), kind: "IMPLEMENTS" }] });
    methods.edges[0].from = idOf("type.go", "File");
    const before = await readerOf(
      methods,
      unit("type.go", { declares: ["File"] }),
      unit("api.go", { declares: ["Reader"] }),
    );
    const after = store().read([await publish(store(), [], ["methods.go"])]);

    expect(await before.edgesFrom([idOf("type.go", "File")])).toEqual(methods.edges);
    expect(await before.edgesIn([{ repo: "app", path: "type.go" }])).toEqual([]);
    expect(await after.edgesFrom([idOf("type.go", "File")])).toEqual([]);
  });

  test("one call takes thousands of keys", async () => {
    const names = Array.from({ length: 2500 }, (_, index) => `f${index}`);
    const all = names.map((name) => idOf("a.ts", name));
    const reader = await readerOf(unit("a.ts", { declares: names, uses: names.map((from) => ({ from, to: all[0] })) }));

    expect(await reader.symbols(all)).toHaveLength(2500);
    expect(await reader.edgesFrom(all)).toHaveLength(2500);
    expect(await reader.edgesTo("resolved", all, { limit: 1200 })).toHaveLength(1200);
  });

  test("nothing shows of a repository outside the view", async () => {
    const spec = {
      text: "secret words",
      declares: ["secret"],
      uses: [{ from: "secret", to: "npm:x:#y", resolution: "external" }],
    };
    const hidden = unit("a.ts", { ...spec, repo: "hidden" });
    hidden.file.problem = { code: "SYNTAX", message: "Broken." };
    const hiddenPin = await publish(store(), [hidden], [], "hidden");
    const pin = await publish(store(), [unit("b.ts")]);
    const id = idOf("a.ts", "secret", "hidden");
    const everything = (reader) =>
      Promise.all([
        reader.files("hidden"),
        reader.filesAt([hidden.file]),
        reader.problemFiles(),
        reader.memos("hidden"),
        reader.symbols([id]),
        reader.symbolsIn([hidden.file]),
        reader.symbolsNamed(["secret"], 9),
        reader.names(["sec"], 9),
        reader.edgesFrom([id]),
        reader.edgesTo("external", ["npm:x:#y"]),
        reader.edgesToPackage("npm:x:"),
        reader.edgesIn([hidden.file]),
        reader.filesWithTerms(["secret"]).then((found) => found.get("secret") ?? []),
        reader.filesContaining(["secret"]).then((found) => found.filter(({ repo }) => repo === "hidden")),
      ]).then((results) => results.map((result) => [...result].length));

    expect(await everything(store().read([pin]))).toEqual(Array(14).fill(0));
    expect(await everything(store().read([pin, hiddenPin]))).not.toContain(0);
  });

  test("terms find the files of the view, copies included", async () => {
    const text = "function parseHeaders() { return größe; }";
    const base = await publish(store(), [
      unit("a.ts", { text }),
      unit("copy.ts", { text }),
      unit("b.ts", { text: "parsing" }),
    ]);
    const edited = await stack(store(), base, "edit", [unit("a.ts", { text: "rewritten" })]);
    const [parse, header, whole, size] = searchTerms("parseHeaders größe");
    const found = await store().read([base]).filesWithTerms([parse, header, whole, size, "absent"]);

    expect(paths(found.get(parse))).toEqual(["app:a.ts", "app:b.ts", "app:copy.ts"]);
    for (const term of [header, whole, size]) expect(paths(found.get(term))).toEqual(["app:a.ts", "app:copy.ts"]);
    expect(paths(found.get("absent"))).toEqual([]);
    expect((await store().read([base]).filesWithTerms([parse], 2)).get(parse)).toHaveLength(2);
    expect(paths((await store().read([edited]).filesWithTerms([header])).get(header))).toEqual(["app:copy.ts"]);
  });

  test("a letter that matches an ASCII one when case is ignored is found as that one", async () => {
    const reader = await readerOf(unit("a.ts", { text: "ma\u017f\u212aed" }), unit("z.ts", { text: "zzz" }));
    expect(paths(await reader.filesContaining(["MASKED"]))).toEqual(["app:a.ts"]);
  });

  test("search text is never syntax", async () => {
    const texts = ['a.b("c") OR d*', "NEAR(x y) ^col:{v} \\/ AND", "x\ty-1 +[2]~", "ÄÖÜ straße 日本語"];
    const reader = await readerOf(
      ...texts.map((text, index) => unit(`${index}.ts`, { text })),
      unit("z.ts", { text: "zzz" }),
    );

    for (const [index, text] of texts.entries()) {
      for (const literal of [text, text.toLowerCase(), text.slice(1, 6), text.slice(0, 2)]) {
        expect(paths(await reader.filesContaining([literal]))).toContain(`app:${index}.ts`);
      }
    }
    expect(paths(await reader.filesContaining(["near(", "COL:"]))).toEqual(["app:1.ts"]);
    expect([...(await reader.filesWithTerms(["", "*", "z*", '"', "a OR zzz"])).values()].flat()).toEqual([]);
  });

  test("a text is replaced only when asked, and then with its search terms", async () => {
    const file = unit("a.ts", { text: "sound" });
    const hash = hashOf(file.text);
    await store().putContents([{ hash, text: "damaged" }]);
    const reader = await readerOf(file);
    expect((await store().contents([hash])).get(hash)).toBe("damaged");

    await store().putContents([{ hash, text: file.text }], { replace: true });
    expect((await store().contents([hash])).get(hash)).toBe("sound");
    expect(paths((await reader.filesWithTerms(["sound"])).get("sound"))).toEqual(["app:a.ts"]);
    expect(paths(await reader.filesContaining(["ound"]))).toEqual(["app:a.ts"]);
  });

  test("facts are kept apart by extractor", async () => {
    await store().putContents([{ hash: "h", text: "text" }]);
    await store().putFacts("go@1", new Map([["h", "[1]"]]));
    await store().putFacts("go@1", new Map([["h", "[1]"]]));

    expect(await store().facts("go@1", ["h", "other"])).toEqual(new Map([["h", "[1]"]]));
    expect(await store().facts("go@2", ["h"])).toEqual(new Map());
  });
}
