import { join } from "node:path";
import { hashOf, unique } from "@codereach/model";
import { bareRepository, type Files } from "./bare.js";

const CORE = "package core\n\nfunc Shared(amount int) int { return amount }\n";

/** Every service needs the core, and up to two services before it. */
const needsOf = (index: number): number[] =>
  unique([Math.floor(index / 2), Math.floor(index / 3)]).filter((it) => it > 0);

function serviceSource(index: number, root: string): string {
  const needs = needsOf(index).map((other) => `s${other}`);
  return [
    `package s${index}\n`,
    ...["core", ...needs].map((name) => `import "${root}/${name}"`),
    "\nfunc Handle() int { return core.Shared(1) }\n",
    `func Serve() int { return ${["Handle()", ...needs.map((name) => `${name}.Handle()`)].join(" + ")} }\n`,
  ].join("\n");
}

export interface Organisation {
  /** In an order that owes nothing to their dependencies. */
  repositories: string[];
  dependencies: number;
  /** The same packages and calls as one repository, named whole. */
  whole: string;
}

export function generate(folder: string, count: number): Organisation {
  const services = Array.from({ length: count - 1 }, (_, index) => index + 1);
  const modules = new Map<string, Files>([["core", { "go.mod": "module example.com/core\n", "core.go": CORE }]]);
  const whole: Files = { "go.mod": "module example.com/whole\n", "core/core.go": CORE };
  for (const index of services) {
    const required = ["core", ...needsOf(index).map((other) => `s${other}`)];
    modules.set(`s${index}`, {
      "go.mod": `module example.com/s${index}\n\n${required.map((name) => `require example.com/${name} v1.0.0\n`).join("")}`,
      "service.go": serviceSource(index, "example.com"),
    });
    whole[`s${index}/service.go`] = serviceSource(index, "example.com/whole");
  }
  const shuffled = [...modules].sort(([a], [b]) => (hashOf(a) < hashOf(b) ? -1 : 1));
  return {
    repositories: shuffled.map(([name, files]) => bareRepository(join(folder, `${name}.git`), files)),
    dependencies: services.reduce((sum, index) => sum + 1 + needsOf(index).length, 0),
    whole: bareRepository(join(folder, "whole.git"), whole),
  };
}
