import { isShipped, lookUpFiles, packageUsesOf, type Requirement, repositoryDependenciesOf } from "@codereach/analysis";
import { allProfiles } from "@codereach/languages";
import { byKeys, counted, groupBy, listSome, unique } from "@codereach/model";
import { firstOf, renderPackageUses, renderRepositoryDependencies, showUses } from "@codereach/reports";
import { grep, oneLine, renderGrep, withSymbols } from "@codereach/retrieval";
import { fitList, introduced, onlyCaveats, SAID } from "../budgeted-lists.js";
import { namedEnd } from "../request.js";
import { areaIn } from "../request-area.js";
import { type Asking, MISS, type Miss, type Serve, type Served } from "../route-context.js";
import { parsePhrase } from "../terms.js";
import { versionLines } from "../version-lines.js";

const SAYS_PACKAGE = /\b(?:packages?|librar(?:y|ies)|libs?|dependenc(?:y|ies)|crates?|upgrad\w+|bump\w*|updat\w+)\b/gi;

const requirementsOf = ({ scope }: Asking): Requirement[] =>
  scope.results.view.repositories.flatMap(({ repo, snapshot }) => snapshot.needs.map((it) => ({ ...it, repo })));

/** The requirements that a phrase names: by a whole name, or else by its last part, as `gin` in `github.com/x/gin`. */
function requirementsNamed(asking: Asking, phrase: string): Requirement[] {
  const [term, other] = parsePhrase(`the ${phrase.replace(SAYS_PACKAGE, "")}`).terms;
  if (!term || other) return [];
  const wanted = term.text.toLowerCase();
  const all = requirementsOf(asking);
  const whole = all.filter(({ name }) => name.toLowerCase() === wanted);
  const lastPart = (name: string) =>
    name
      .toLowerCase()
      .replace(/\/v\d+$/, "")
      .split(/[/:]/)
      .at(-1);
  return whole.length > 0 ? whole : all.filter(({ name }) => lastPart(name) === wanted);
}

/** People call `logback-classic` "logback", and `pflag` "the flag package". */
function requirementsLike(asking: Asking, phrase: string): Requirement[] {
  const named = requirementsNamed(asking, phrase);
  const word = phrase.replace(/^the /, "").trim().toLowerCase();
  if (named.length > 0 || !/^[\w-]{4,}$/.test(word) || allProfiles().some(({ name }) => name.toLowerCase() === word))
    return named;
  return requirementsOf(asking).filter(({ name }) => name.toLowerCase().includes(word));
}

async function packageUses(asking: Asking, name: string): Promise<Served> {
  const { scope } = asking;
  const { requirements, uses, complete, caveats } = await packageUsesOf(scope, name);
  const list = { total: Math.max(uses.length, requirements.length), caveats, remedy: "page through `packageUses`" };
  return fitList(asking, list, async (count) =>
    renderPackageUses({
      name,
      describes: scope.results.view.repositories,
      requirements: firstOf(requirements, count),
      uses: await showUses(scope.graph, firstOf(uses, count, complete)),
      ...SAID,
    }),
  );
}

/** Asks about a required package first, unless the name could be one of the project's own symbols or packages. */
export const orPackage =
  (serve: Serve): Serve =>
  async (asking, reading) => {
    const [name, rival] = unique(requirementsNamed(asking, reading.subject).map((it) => it.name));
    if (name === undefined || rival !== undefined) return serve(asking, reading);
    const { subject, results } = asking.scope;
    const homes = results.view.repositories;
    const isOwn = homes.length === 1 && homes[0]?.snapshot.provides.some((it) => it.name === name);
    const [written = name] = parsePhrase(`the ${reading.subject}`).terms.map(({ text }) => text);
    const named = reading.subject.match(SAYS_PACKAGE) ? [] : await subject.reader.symbolsNamed([written], 100);
    const fileAt = await lookUpFiles(subject, named);
    const isSymbol = named.some((it) => it.name === written && it.exported && isShipped(fileAt(it).role));
    return isOwn || isSymbol ? serve(asking, reading) : packageUses(asking, name);
  };

/** What manifests say of a language's or a tool's version. It goes before the packages that are only named after it. */
async function statedVersion(asking: Asking, subject: string, alike: Requirement[]): Promise<Served | undefined> {
  const { results } = asking.scope;
  const name = subject.replace(/^the /i, "").trim();
  if (name.includes(" ") || alike.some((it) => it.name.toLowerCase() === name.toLowerCase())) return undefined;
  const hits = await withSymbols(results, await versionLines(results, requirementsOf(asking), name));
  if (hits.length === 0) return undefined;
  const others = unique(alike.map((it) => oneLine(`${it.name} ${it.range ?? ""}`)));
  const heading = `What the manifests say of ${name}${others.length > 0 ? `, besides requiring ${listSome(others)}` : ""}:`;
  return introduced(asking, heading, ({ budget, caveats }) =>
    renderGrep(results, hits, { budget, caveats, total: hits.length, complete: true }),
  );
}

/** A search goes on for a name that some file has. For one that none has, it would only find other code. */
async function notRequired(asking: Asking, subject: string): Promise<Served | Miss> {
  const unknown = { code: "NO_MATCH", message: `No manifest that could be read requires ${subject} directly.` };
  const [name, other] = parsePhrase(`the ${subject}`).terms;
  if (!name || other) return { missed: [unknown] };
  const { matches, complete, caveats } = await grep(asking.scope.results, { pattern: name.text, ignoreCase: true });
  return matches.length === 0 && complete
    ? onlyCaveats(asking, [
        { ...unknown, message: `${unknown.message} No line mentions it.` },
        ...caveats.filter(({ code }) => code !== "NO_MATCH"),
      ])
    : { missed: [unknown] };
}

/** What the manifests require: one package with its versions, or all of them. */
export const packages: Serve = async (asking, { head, subject }) => {
  const area = await areaIn(asking, head);
  const namesOne = subject !== head;
  const all = namesOne ? requirementsLike(asking, subject.replace(area?.said ?? "", "")) : requirementsOf(asking);
  const stated = namesOne && !area && (await statedVersion(asking, subject, all));
  if (stated) return stated;
  const words = parsePhrase(head.toLowerCase()).terms.map(({ text }) => text);
  const ecosystem = allProfiles().find(({ name }) => !namesOne && words.includes(name.toLowerCase()))?.ecosystem?.id;
  const found = all
    .filter((it) => ecosystem === undefined || it.ecosystem === ecosystem)
    .filter(({ manifest }) => area?.keeps(manifest, "OTHER") ?? true)
    .sort(
      byKeys(
        ({ repo }) => repo,
        ({ manifest }) => manifest.split("/").length,
        ({ manifest }) => manifest,
      ),
    );
  if (found.length === 0) return namesOne ? notRequired(asking, subject) : MISS;
  const isShared = asking.scope.results.repos.length > 1;
  const heading = `${counted(found.length, "requirement")}${area?.label ?? ""}, as the manifests write them${namesOne ? "" : ", those for development included"}`;
  return introduced(asking, heading, (rest) =>
    fitList(rest, { total: found.length, caveats: [], remedy: "ask for the version of one package" }, (count) =>
      [...groupBy(found.slice(0, count), ({ repo, manifest }) => (isShared ? `${repo}:${manifest}` : manifest))]
        .flatMap(([manifest, own]) => [
          manifest,
          ...own.map(({ name, range }) => `  ${oneLine(`${name} ${range ?? ""}`)}`),
        ])
        .join("\n"),
    ),
  );
};

export const repositories: Serve = async (asking, reading) => {
  const { scope } = asking;
  const end = namedEnd(reading);
  const names = parsePhrase(`the ${reading.subject}`).terms.map(({ text }) => text.toLowerCase());
  const repo = names.length === 0 ? scope.repo : scope.graph.repos.find((it) => names.includes(it.toLowerCase()));
  if (end && !repo) return MISS;
  const found = repositoryDependenciesOf({ ...scope, repo: null, results: scope.reach });
  const dependencies = found.dependencies.filter((dependency) => !end || dependency[end] === repo);
  const message = `Only indexed repositories count, and the view has ${counted(scope.reach.repos.length, "repository", "repositories")}.`;
  const caveats = dependencies.length > 0 ? found.caveats : [{ code: "NO_USES", message }, ...found.caveats];
  return fitList(
    asking,
    { total: dependencies.length, caveats, remedy: "page through `repositoryDependencies`" },
    (count) => renderRepositoryDependencies({ dependencies: firstOf(dependencies, count), ...SAID }),
  );
};
