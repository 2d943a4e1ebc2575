import { rankOfRole, type Scope } from "@codereach/analysis";
import { byKeys, type FileRow, listSome, pathOfId, repoOfId, unique } from "@codereach/model";
import { type Asking, MISS, type Miss } from "./route-context.js";
import { NO_SUBJECT } from "./subjects.js";
import { isCalledPlace, parsePhrase, type Term } from "./terms.js";

/** A file or a folder, with the scope narrowed to its repository. */
export interface Place {
  scope: Scope;
  /** Empty for the root. */
  path: string;
}

/** Undefined for a folder. */
export const fileAt = async ({ scope, path }: Place): Promise<FileRow | undefined> =>
  (await scope.subject.reader.filesAt([{ repo: scope.repo ?? "", path }]))[0];

const MAX_REPOSITORIES_PROBED = 20;

const placeIn = (scope: Scope, repo: string, path: string): Place => ({
  scope: { ...scope, repo, subject: scope.graph.within([repo]), folder: "" },
  path,
});

/** The part of a file's path that ends with the wanted segments: a folder above it, or the file with any extension. */
function pathEndingIn({ path }: FileRow, wanted: string): string | undefined {
  const lower = `/${path.toLowerCase()}`;
  const folder = lower.lastIndexOf(`/${wanted}/`);
  if (folder >= 0) return path.slice(0, folder + wanted.length);
  return lower.endsWith(`/${wanted}`) || lower.replace(/\.\w+$/, "").endsWith(`/${wanted}`) ? path : undefined;
}

export async function placeOfTerm(scope: Scope, term: Pick<Term, "text" | "shape">): Promise<Place | undefined> {
  const repos = scope.subject.repos.slice(0, MAX_REPOSITORIES_PROBED);
  const lists = await Promise.all(repos.map((repo) => scope.graph.reader.files(repo)));
  const written = term.text.replace(/^\.?\/|\/$|:\d+(?:-\d+)?$/g, "").toLowerCase();
  const spellings = unique([
    ...(scope.folder ? [`${scope.folder.toLowerCase()}/${written}`] : []),
    written,
    written.replaceAll(".", "/"),
  ]);
  for (const wanted of spellings) {
    const [best] = lists
      .flat()
      .flatMap((file) => {
        const path = pathEndingIn(file, wanted);
        return path === undefined ? [] : [{ file, path }];
      })
      .sort(
        byKeys(
          ({ path }) => Number(term.shape !== "path" || path.toLowerCase() !== wanted),
          ({ file }) => rankOfRole(file.role),
          ({ file, path }) => Number(file.path === path),
          ({ path }) => path.length,
          ({ file, path }) => `${file.repo}:${path}`,
        ),
      );
    if (best) return placeIn(scope, best.file.repo, best.path);
  }
  for (const { repo, snapshot } of scope.subject.view.repositories) {
    const provided = snapshot.provides.find(
      ({ name }) => name.toLowerCase().split(/[/:]/).at(-1) === written.split("/").at(-1),
    );
    if (provided || repo.toLowerCase() === written) return placeIn(scope, repo, provided?.root ?? "");
  }
  return undefined;
}

/**
 * Finds the file or folder that a phrase names. One that names none means the whole repository; with `inPassing`, so
 * does one whose plain words name nothing, and only the word after "in" or the like is tried.
 */
export async function placeNamedIn(asking: Asking, text: string, inPassing = false): Promise<Place | Miss> {
  const { scope, session } = asking;
  const { terms, pointsBack } = parsePhrase(text);
  const last = session?.subjects.at(-1);
  if (pointsBack && terms.length === 0 && last && scope.graph.repos.includes(repoOfId(last))) {
    return placeIn(scope, repoOfId(last), pathOfId(last));
  }
  const tried = terms.filter(
    ({ shape, after }) => !inPassing || shape !== "word" || /^(?:in|under|inside|the|of|is|does)$/.test(after),
  );
  const paths = tried.filter(({ shape }) => shape === "path");
  const likeliest = tried.toSorted(byKeys((term) => Number(!isCalledPlace(text, term.text))));
  for (const term of (paths.length > 0 ? paths : likeliest).slice(0, 3)) {
    const place = await placeOfTerm(scope, term);
    if (place) return place;
  }
  if (paths[0])
    return { missed: [{ code: "UNKNOWN_PATH", message: `No indexed file or folder is at ${paths[0].text}.` }] };
  if (terms.length > 0 && !inPassing) return MISS;
  if (pointsBack && !inPassing) return { missed: [NO_SUBJECT] };
  const [only, other] = scope.subject.repos;
  if (only && !other) return placeIn(scope, only, "");
  return { missed: [{ code: "NO_SUBJECT", message: `Say which repository: ${listSome(scope.subject.repos, 10)}.` }] };
}
