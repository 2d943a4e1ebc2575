import { setFlagsFromString } from "node:v8";
import { FAMILIES } from "@codereach/languages";
import {
  batchesOf,
  CodereachError,
  type Content,
  type Delta,
  type FileRow,
  type Generation,
  hashOf,
  isOldIndex,
  PROJECT_FILE,
  ROWS_VERSION,
  type Snapshot,
} from "@codereach/model";
import { Backlog } from "./backlog.js";
import { closestBase, latestPreview, loadBase, pinOf } from "./base.js";
import { takeIn } from "./files/intake.js";
import { problemOf, settingsIn } from "./files/own-settings.js";
import { isAside } from "./files/roles.js";
import { digestOf, sourceBytes, type Tree } from "./files/tree.js";
import { Detection, frameworksOf, mentioningIn } from "./frameworks/detection.js";
import { runFrameworks } from "./frameworks/step.js";
import { runLanguage, type Workshop } from "./language-step.js";
import { Providers } from "./links.js";
import type { IndexerSettings, OnProgress } from "./port.js";
import { type Recipe, rulesOf } from "./recipe.js";
import { contentGraceMs } from "./retention.js";
import { withPlainLineEnds } from "./texts.js";
import { DeltaWriter, plainUnit, totalsOf } from "./units.js";

export interface BuildJob {
  repo: string;
  tree: Tree;
  lineage: string;
  settings: IndexerSettings;
  /** The generation that the delta is a difference to. */
  on: Generation | null;
  purpose: "generation" | "rebuild" | "overlay" | "preview";
  write(delta: Delta): Promise<void>;
  onProgress: OnProgress;
}

export interface Built {
  snapshot: Snapshot;
  filesWritten: number;
  filesLinked: number;
  /** Those of the generation that it is a difference to. */
  storedRows: FileRow[];
}

/** Small enough that a thread which waits for its next files to parse is not kept waiting by one such write. */
const TEXTS_PER_WRITE = 100;
/** With more source than this, the garbage that V8 would let pile up is a quarter of all memory. */
const LARGE_FROM_BYTES = 10_000_000;

/** Reads and analyses what differs between a tree and a generation, and writes the difference as it goes. */
export async function build(workshop: Workshop, job: BuildJob): Promise<Built> {
  if (sourceBytes(job.tree) > LARGE_FROM_BYTES) setFlagsFromString("--heap-growing-percent=60");
  const backlog = new Backlog();
  const texts = workshop.texts.forJob();
  try {
    return await buildWith({ ...workshop, texts }, job, backlog);
  } catch (error) {
    await backlog.abandon(error);
    throw error;
  }
}

async function buildWith(workshop: Workshop, job: BuildJob, backlog: Backlog): Promise<Built> {
  const { store, texts } = workshop;
  const { repo, settings, onProgress } = job;
  const started = Date.now();
  const rebuild = job.purpose === "rebuild";
  const preview = job.purpose === "preview";
  const stored = job.on && (await loadBase(store, pinOf(repo, job.on), job.on));
  const afresh = rebuild || (job.on !== null && isOldIndex(job.on));
  const closest = stored && !afresh ? await closestBase({ store, settings }, stored, job.lineage, job.tree) : null;
  const base = preview ? await latestPreview({ store, settings }, repo, job.lineage) : closest;
  const baseRows = base?.rows ?? new Map<string, FileRow>();
  const rules = rulesOf(settings);

  const newHashes: string[] = [];
  // A checkout with converted line ends differs from its commit in every file. Languages see no line ends, so they
  // are shown the commit's text under its hash, and find nothing to do.
  const shownAs = new Map<string, string>();
  const detection = new Detection();
  const keep = async (contents: (Content & { path: string })[]): Promise<void> => {
    if (base === null) {
      for (const batch of batchesOf(contents, TEXTS_PER_WRITE)) await texts.putLater(batch, rebuild, backlog);
    } else {
      await texts.put(contents, rebuild);
      await texts.mend(contents);
    }
    for (const { path, hash, text } of contents) {
      newHashes.push(hash);
      detection.see(path, text);
      if (job.purpose !== "overlay" || !text.includes("\r\n")) continue;
      const plain = hashOf(withPlainLineEnds(text));
      if (plain === baseRows.get(path)?.contentHash) shownAs.set(path, plain);
    }
  };
  const own = await settingsIn(job.tree);
  const ownVersion = job.tree.entries.find(({ path }) => path === PROJECT_FILE)?.blobId;
  const isReadAlike = base?.recipe.rules === rules && baseRows.get(PROJECT_FILE)?.blobId === ownVersion;
  const known = isReadAlike ? baseRows : new Map<string, FileRow>();
  const { files, entries } = await takeIn({ tree: job.tree, limits: settings, own, known, keep, onProgress });
  const shown = files.map((file) => ({ ...file, contentHash: shownAs.get(file.path) ?? file.contentHash }));
  const tree = texts.sourceTree(repo, shown);

  const paths = [...tree.files.keys()];
  const present = FAMILIES.filter((family) => paths.some((path) => family.reads(path, tree) || family.isConfig(path)));
  const found = await Promise.all(
    present.map(async (family) => ({ family, packages: await family.readPackages(tree) })),
  );
  const provides = found
    .flatMap(({ packages }) => packages.provides)
    .map((provided) => (isAside(`${provided.root}/`) ? { ...provided, aside: true as const } : provided));
  const needs = found
    .flatMap(({ packages }) => packages.needs)
    .map((needed) => (isAside(needed.manifest) ? { ...needed, aside: true as const } : needed));
  const providers = preview ? new Providers([]) : await Providers.load(store, { provides, needs });

  const usedBefore = base?.recipe.frameworks ?? {};
  const witnesses = await detection.witnesses(tree, usedBefore);

  const out = new DeltaWriter(stored && !rebuild ? stored.rows : new Map(), job.write, backlog);
  const recipe: Recipe = { rules, files: digestOf(entries), languages: {}, frameworks: witnesses };
  const frameworks = frameworksOf(witnesses);
  const hasFrameworks = !preview && (frameworks.length > 0 || Object.keys(usedBefore).length > 0);
  if (hasFrameworks) out.hold();
  // A preview is parsed in other threads, beside which the texts are stored.
  if (preview) backlog.start();
  let filesLinked = 0;
  for (const { family, packages } of found) {
    const claimed = files.filter((file) => family.reads(file.path, tree) && file.contentHash !== null);
    if (claimed.length === 0) continue;
    const sources = new Map(claimed.map((file) => [file.path, file]));
    const withFacts = frameworks.some(({ languages }) => family.profiles.some(({ id }) => languages.includes(id)));
    const step = { family, tree, sources, packages, providers, base, rebuild, withFacts, out, backlog, onProgress };
    const forDependents = job.purpose === "generation";
    const result = await runLanguage(workshop, { ...step, preview, forDependents, entryPoints: own.entryPoints });
    recipe.languages[family.id] = result.recipe;
    filesLinked += result.linked;
  }

  onProgress({ phase: "PUBLISH", done: 0, total: 1 });
  const manifestProblems = new Map(found.flatMap(({ packages }) => [...packages.problems]));
  const mistakes = problemOf(own);
  if (mistakes) manifestProblems.set(PROJECT_FILE, mistakes);
  for (const file of files) {
    if (out.has(file.path)) continue;
    await out.add(plainUnit(repo, file, file.problem ?? manifestProblems.get(file.path) ?? null));
  }
  if (hasFrameworks) {
    const mentioning = mentioningIn(witnesses);
    await runFrameworks(workshop.derivations, { frameworks, mentioning, files, tree, base, out, provides, needs });
  }
  await out.flush([...(stored?.rows.keys() ?? [])].filter((path) => !out.rows.has(path)));
  await backlog.finish();
  if (Date.now() - started > contentGraceMs(settings) / 2) await texts.renew(repo, newHashes);
  if (base?.pin.overlay && !(await store.overlay(base.pin.overlay))) {
    throw new CodereachError("FENCED", `An overlay of ${repo} expired while it was being built on. Try again.`);
  }

  const snapshot: Snapshot = {
    commit: job.tree.commit,
    indexedAt: new Date().toISOString(),
    recipe: JSON.stringify(recipe),
    rowsVersion: ROWS_VERSION,
    totals: totalsOf(out.rows.values()),
    provides,
    needs,
    ...(job.tree.exclude.length > 0 && { exclude: job.tree.exclude }),
  };
  return { snapshot, filesWritten: out.written, filesLinked, storedRows: [...(stored?.rows.values() ?? [])] };
}
