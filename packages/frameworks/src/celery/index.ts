import { folderOf, nameOfId, pathOfId, type SymbolId, topicKey } from "@codereach/model";
import { Call } from "../folding/call.js";
import { optionsOf, symbolOf, textOf } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { argument } from "../readers.js";

const TASKS = ["Celery.task", "shared_task"];
const SENDING = ["delay", "delay_on_commit", "apply_async", "apply_async_on_commit", "s", "si", "signature"];

/** A task is named after its function and its module, which starts at the outermost package. */
function usualName({ paths }: Project, id: SymbolId): string {
  const path = pathOfId(id);
  let root = folderOf(path);
  while (root && paths.has(`${root}/__init__.py`)) root = folderOf(root);
  const module = path.slice(root ? root.length + 1 : 0).replace(/(?:\/__init__)?\.py$/, "");
  return `${module.replaceAll("/", ".")}.${nameOfId(id)}`;
}

function deriveTasks(project: Project): void {
  const { program, findings } = project;
  const names = new Map<SymbolId | undefined, string | null>();
  for (const task of program.annotations(TASKS)) {
    const id = symbolOf(task.annotated);
    if (!id) continue;
    const given = task.keyword("name");
    const name = given.kind === "literal" ? usualName(project, id) : (textOf(given) ?? null);
    names.set(id, name);
    findings.key(topicKey("serve", name, { from: id, site: task.place.site }));
  }
  for (const site of names.size > 0 ? SENDING.flatMap((method) => program.code.sitesNamed(method)) : []) {
    const call = new Call(program.folder, site, program.scope);
    for (const id of optionsOf(call.receiver).map(symbolOf)) {
      const name = names.get(id);
      // Many projects have a `tasks.add`, and a task object means the one of its own repository.
      if (name) findings.key(topicKey("use", name, call.place, { application: id }));
    }
  }
}

export const celery: Framework = {
  packages: ["pypi:celery"],
  aliases: {
    current_app: "Celery",
    "app.Celery": "Celery",
    "app.shared_task": "shared_task",
    "canvas.signature": "signature",
  },
  keys: [
    {
      call: ["Celery.send_task", "Celery.signature", "signature"],
      key: topicKey,
      role: "use",
      name: argument(0, "name"),
    },
  ],
  entryPoints: TASKS,
  derive: deriveTasks,
};
