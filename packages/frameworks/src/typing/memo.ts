import type { Folder } from "../folding/folder.js";
import type { Project } from "../framework.js";

/** Makes a table once for each state of a repository, however many frameworks ask for it. */
export function perProject<T>(make: (project: Project) => T): (project: Project) => T {
  const made = new WeakMap<Folder, T>();
  return (project) => {
    const { folder } = project.program;
    const table = made.get(folder) ?? make(project);
    made.set(folder, table);
    return table;
  };
}
