// An organisation whose repositories hold real code, and are joined by packages and by HTTP.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { byKeys, hashOf } from "@codereach/model";
import { libraryPackages } from "../scale/sources.js";
import { bareRepository, type Files } from "./bare.js";

/** Each service needs one library, in turn. */
export const LIBRARIES = 5;
/** No package is larger than this many average repositories. */
const LARGEST = 5;

export const LIBRARY_FILE = "price.go";

export const librarySource = (name: string, body = "amount", more = ""): string =>
  `package ${name}\n\n// Price is what an item costs.\nfunc Price(amount int) int {\n\treturn ${body}\n}\n${more}`;

function serviceSource(index: number, library: string): string {
  const others = new Set([Math.floor(index / 2), Math.floor(index / 3)].filter((other) => other >= LIBRARIES));
  return [
    `package main\n\nimport (\n\t"fmt"\n\t"net/http"\n\n\t"example.com/${library}"\n)\n`,
    `func show(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, ${library}.Price(${index})) }\n`,
    ...[...others].map(
      (other) => `func fetch${other}(id string) { http.Get("http://service${other}/api/items/" + id) }\n`,
    ),
    'func main() {\n\thttp.HandleFunc("GET /api/items/{id}", show)\n\thttp.ListenAndServe(":8080", nil)\n}\n',
  ].join("\n");
}

function ownFiles(index: number): [name: string, files: Files] {
  const library = `library${index % LIBRARIES}`;
  if (index < LIBRARIES)
    return [library, { "go.mod": `module example.com/${library}\n`, [LIBRARY_FILE]: librarySource(library) }];
  const manifest = `module example.com/service${index}\n\nrequire example.com/${library} v1.0.0\n`;
  return [`service${index}`, { "go.mod": manifest, "main.go": serviceSource(index, library) }];
}

export interface Filled {
  /** Bare repositories, in an order that owes nothing to their dependencies. */
  repositories: string[];
  lines: number;
}

/** Packages of Go's standard library are dealt out until the repositories hold this many lines on average. */
export function generateWithCode(folder: string, count: number, linesEach: number): Filled {
  const { library, packages } = libraryPackages();
  const small = packages.filter(({ lines }) => lines <= LARGEST * linesEach);
  let [dealt, lines] = [0, 0];
  const repositories = Array.from({ length: count }, (_, index) => {
    const [name, files] = ownFiles(index);
    do {
      const taken = small[dealt++ % small.length];
      // A text that was seen before would be neither stored nor parsed again.
      for (const path of taken.files)
        files[`pkg/${path}`] = `${readFileSync(join(library, path), "utf8")}\n// Part of ${name}.\n`;
      lines += taken.lines;
    } while (lines < (index + 1) * linesEach);
    return { order: hashOf(name), path: bareRepository(join(folder, `${name}.git`), files) };
  });
  return { repositories: repositories.sort(byKeys(({ order }) => order)).map(({ path }) => path), lines };
}
