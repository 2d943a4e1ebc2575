import type { AffectedTest, TestCommand } from "@codereach/analysis/review/index";
import { allTestRunners } from "@codereach/languages";
import type { Graph } from "@codereach/model";
import { builder, describedEnum } from "../builder.js";
import { connectionOf } from "../connections.js";
import { CertaintyRef, SymbolRef, symbolNode } from "../symbols.js";

const AffectedTestRef = builder.objectRef<AffectedTest & { graph: Graph }>("AffectedTest").implement({
  description: "A test case that can run the change.",
  fields: (t) => ({
    repo: t.exposeString("repo", { description: "The repository." }),
    path: t.exposeString("path", { description: "Its file, relative to the repository's root." }),
    name: t.exposeString("name", {
      nullable: true,
      description: "Its title or name; null for a file whose cases are made at run time.",
    }),
    fullName: t.exposeString("fullName", { nullable: true, description: "With the suites or the class around it." }),
    symbol: t.field({ type: SymbolRef, description: "The test.", resolve: (it) => symbolNode(it.graph, it.symbol) }),
    depth: t.exposeInt("depth", { description: "Steps from the test to the change; 0 when the test itself changed." }),
    certainty: t.field({
      type: CertaintyRef,
      description: "The weakest of those steps.",
      resolve: (it) => it.certainty,
    }),
    reason: t.exposeString("reason", { description: "How it reaches the change." }),
  }),
});

export const AffectedTestConnectionRef = connectionOf(AffectedTestRef);

const TestRunnerRef = describedEnum(
  "TestRunner",
  "A program that runs tests.",
  Object.fromEntries(allTestRunners().map(({ id, description }) => [id, description])),
);

export const TestCommandRef = builder.objectRef<TestCommand>("TestCommand").implement({
  description: "A command that runs some of the selected tests.",
  fields: (t) => ({
    repo: t.exposeString("repo", { description: "The repository to run it in." }),
    runner: t.field({ type: TestRunnerRef, description: "What it starts.", resolve: ({ runner }) => runner }),
    command: t.exposeString("command", { description: "One line for a POSIX shell at the repository's root." }),
    args: t.exposeStringList("args", { description: "The program and its arguments, for running with no shell." }),
    directory: t.exposeString("directory", { description: "Where to run `args`; empty for the repository's root." }),
  }),
});
