import { append, baseNameOf, folderOf, packageAt } from "@codereach/model";
import type { Unit } from "../../linker/facts.js";
import { foldersAbove } from "../../linker/manifests.js";
import type { Program } from "../../linker/rules.js";
import { IMPLICIT_USINGS, isProjectFile, type ProjectFile, projectReader, type Using } from "../project-files.js";
import { HAS_GLOBAL_USINGS } from "./heads.js";

/** What is compiled together. The files of a repository that lie in no project count as one. */
export interface Project {
  /** Null where no project file is known. */
  file: ProjectFile | null;
  usings: readonly Using[];
  /** Its files that have a `global using`. */
  sharing: Unit[];
}

/** Says which project a file belongs to, and which others it can use. */
export class Projects {
  readonly #program: Program;
  readonly #files: ProjectFile[] = [];
  readonly #byFolder = new Map<string, ProjectFile[]>();
  readonly #projects = new Map<string, Project>();
  readonly #ofUnit = new Map<Unit, Project>();
  readonly #reached = new Map<ProjectFile, Set<ProjectFile>>();

  constructor(program: Program) {
    this.#program = program;
    const read = projectReader(program.configs);
    for (const path of [...program.configs.keys()].filter(isProjectFile).sort()) {
      try {
        const file = read(path);
        this.#files.push(file);
        append(this.#byFolder, folderOf(path), file);
      } catch {
        // It is reported as a problem of that file, and its sources count as lying in no project.
      }
    }
    for (const unit of program.units)
      if (unit.head.module.includes(HAS_GLOBAL_USINGS)) this.of(unit).sharing.push(unit);
  }

  of(unit: Unit): Project {
    let project = this.#ofUnit.get(unit);
    if (project) return project;
    const { repo, path, place } = unit;
    const [file = null] = place === "own" ? this.#filesAround(path) : [];
    const root = place === "dependency" ? packageAt(this.#program.provides.get(repo) ?? [], path)?.root : file?.path;
    const key = `${place} ${repo} ${root}`;
    project = this.#projects.get(key) ?? { file, usings: file?.usings ?? IMPLICIT_USINGS, sharing: [] };
    this.#projects.set(key, project);
    this.#ofUnit.set(unit, project);
    return project;
  }

  /** Whether one file can use the types of another of its repository. */
  sees(from: Unit, to: Unit): boolean {
    const [own, other] = [this.of(from).file, this.of(to).file];
    return !own || !other || own === other || this.#reachedFrom(own).has(other);
  }

  #filesAround(path: string): ProjectFile[] {
    return this.#byFolder.get(foldersAbove(path).find((folder) => this.#byFolder.has(folder)) ?? "") ?? [];
  }

  /** A path may hold a property that is not known, and then the file's name finds the project. */
  #referencesOf({ path, references, linked, packages }: ProjectFile): ProjectFile[] {
    const named = (reference: string): ProjectFile[] => {
      const exact = this.#files.filter((file) => file.path === reference);
      return exact.length > 0 ? exact : this.#files.filter((file) => baseNameOf(file.path) === baseNameOf(reference));
    };
    return [
      ...[path, ...linked].flatMap((it) => this.#filesAround(it)),
      ...references.flatMap(named),
      ...this.#files.filter(({ name }) => packages.some((it) => it.name === name)),
    ];
  }

  #reachedFrom(start: ProjectFile): Set<ProjectFile> {
    const known = this.#reached.get(start);
    if (known) return known;
    const reached = new Set([start]);
    for (const file of reached) for (const next of this.#referencesOf(file)) reached.add(next);
    this.#reached.set(start, reached);
    return reached;
  }
}
