import { posix } from "node:path";
import type { CreateSnapshotProgramParams } from "typescript/proto";
import type { ProgramInput } from "../compiler/program.js";
import { NativeChecker } from "./answers.js";
import { nativeNameOf, wellFormed } from "./files.js";
import type { CompilerProcess } from "./process.js";

/** Loads one program after another into a compiler. It sees only the texts that it is sent, and never the disk. */
export class Session {
  readonly compiler: CompilerProcess;
  /** The snapshot that holds the files. Each program branches from it, as replacing one in place crashes the compiler. */
  #base: number | undefined;
  #sent = new Set<string>();
  #loaded: { snapshot: number; resolver: number } | undefined;

  constructor(compiler: CompilerProcess) {
    this.compiler = compiler;
  }

  /** The checker of the program before is of no more use. */
  async load({ files, resolutions, options }: ProgramInput): Promise<NativeChecker> {
    const { compiler } = this;
    const byName = new Map(files.map((file) => [nativeNameOf(file), file]));
    const base = await this.#send(byName);
    const entries = resolutions.map(({ from, specifier, to }) => ({
      moduleName: wellFormed(specifier),
      containingDirectory: posix.dirname(nativeNameOf(from)),
      result: { resolvedFileName: nativeNameOf(to) },
    }));
    const resolver = await compiler.request("createModuleResolver", {
      compilerOptions: {},
      moduleResolutions: { fallback: "unresolved", entries },
    });
    const program: CreateSnapshotProgramParams = {
      rootFiles: [...byName.keys()],
      // The options that are in use have the same names and numbers in both compilers.
      compilerOptions: options as CreateSnapshotProgramParams["compilerOptions"],
      options: { moduleResolver: resolver },
    };
    const { snapshot, projects } = await compiler.request("updateSnapshot", {
      snapshot: base,
      changes: { createPrograms: [program] },
    });
    // Only now is the earlier program released, so that the files which both have stay parsed.
    if (this.#loaded) {
      await compiler.request("release", { snapshot: this.#loaded.snapshot });
      await compiler.request("releaseModuleResolver", { resolver: this.#loaded.resolver });
    }
    this.#loaded = { snapshot, resolver };
    return new NativeChecker(compiler, { snapshot, project: projects[0]?.handle ?? 0 }, byName);
  }

  async #send(byName: ReadonlyMap<string, { text: string }>): Promise<number> {
    const { compiler } = this;
    // This fails at once where the compiler cannot run, before any text is copied.
    if (this.#base === undefined) await compiler.request("initialize", null);
    const added = [...byName].filter(([name]) => !this.#sent.has(name));
    const files = Object.fromEntries(added.map(([name, { text }]) => [name, wellFormed(text)]));
    const removedPaths = [...this.#sent].filter((name) => !byName.has(name)).map((name) => posix.dirname(name));
    const earlier = this.#base;
    const { snapshot } = await (earlier === undefined
      ? compiler.request("createSnapshot", { fileSystem: { kind: "full", files } })
      : compiler.request("updateSnapshot", {
          snapshot: earlier,
          changes: { fileSystem: { kind: "layer", files, removedPaths } },
        }));
    if (earlier !== undefined) await compiler.request("release", { snapshot: earlier });
    this.#base = snapshot;
    this.#sent = new Set(byName.keys());
    return snapshot;
  }
}
