import { createContext, runOperation } from "@codereach/api";
import { readSettings } from "@codereach/settings";
import { expect, onTestFinished, test } from "vitest";
import { indexProject } from "../../../../test/support/indexed.js";
import { scratch } from "../../../../test/support/projects.js";
import { openRuntime } from "../runtime.js";
import { servicesFor } from "./caller-services.js";

test("a visible repository's edges keep nothing of a hidden provider, or of what that one depends on", async () => {
  const core = await indexProject(
    {
      "go.mod": "module example.com/hiddencore\n",
      "hidden.go": "package hiddencore\n\ntype HiddenBase struct{}\n\nfunc (HiddenBase) Flush() {}\n",
    },
    { name: "core" },
  );
  await indexProject(
    {
      "go.mod": "module example.com/lib\n\nrequire example.com/hiddencore v1.0.0\n",
      "hidden.go": `package lib

import "example.com/hiddencore"

type HiddenCloser interface{ Shut() }

type HiddenConn struct{ hiddencore.HiddenBase }

func (HiddenConn) Send() {}

func Open() HiddenConn { return HiddenConn{} }
`,
    },
    { name: "lib", into: core },
  );
  await indexProject(
    {
      "go.mod": "module example.com/app\n\nrequire example.com/lib v1.0.0\n",
      "app.go": `package app

import "example.com/lib"

type Door struct{}

func (Door) Shut() {}

func Run() {
	lib.Open().Send()
	lib.Open().Flush()
}
`,
    },
    { into: core },
  );
  const own = await openRuntime(readSettings({ home: scratch() }, {}), { lifetime: "command" });
  onTestFinished(() => own.close());
  const runtime = { ...own, store: core.store, shared: true };
  const exported = async (...repos: string[]) => {
    const services = servicesFor(runtime, { admin: false, repos }, { hosts: [], folders: [] });
    const query = `{ export(kind: GRAPH, repo: "app") { text } }`;
    return (await runOperation<{ export: { text: string } }>(createContext(services), query)).export.text;
  };

  expect(await exported("*")).toMatch(/hidden\.go#HiddenBase\.Flush/);
  expect(await exported("app", "lib")).toMatch(/hidden\.go#HiddenConn\.Send/);
  expect(await exported("app", "lib")).not.toMatch(/hiddencore:hidden\.go|HiddenBase/);
  expect(await exported("app")).toContain("go:example.com/lib:#Open");
  expect(await exported("app")).not.toMatch(/hidden|OVERRIDES/i);
});
