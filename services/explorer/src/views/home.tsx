import {
  ExplorerJobsDocument,
  ExplorerLibraryUsesDocument,
  ExplorerMapDocument,
  ExplorerRepositoriesDocument,
  type ExplorerRepositoriesQuery,
  ExplorerServiceCallsDocument,
  type ServiceFragment,
} from "@codereach/operations";
import { memo, type ReactNode, useDeferredValue, useEffect } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { repositoryAddress, useAddress } from "../address.js";
import { useAnswer, useEveryPage, usePages } from "../gateway.js";
import { ArrowMap } from "../graph/arrow-map.js";
import { About, Empty, Loaded, More, Prose, Rest } from "../parts/answer.js";
import { Badge, UseList } from "../parts/places.js";
import { counted, inWords } from "../wording.js";

const JOBS_EVERY_MS = 3000;

type Status = ExplorerRepositoriesQuery["repositories"]["nodes"][number];

const FRESHNESS: Partial<Record<Status["freshness"], string>> = { UNCHECKED: "as last indexed", STALE: "edited since" };

const TIME = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

const RepositoryRow = memo(({ status, job }: { status: Status; job: string | undefined }): ReactNode => {
  const { name, freshness, commit, indexedAt, totals, error } = status;
  return (
    <li className="repository">
      <Link href={repositoryAddress({ repo: name })}>{name}</Link>
      <span>
        {totals?.languages
          .slice(0, 4)
          .map((language) => language.name)
          .join(", ")}
      </span>
      <span className="faint">{totals && counted(totals.files, "file")}</span>
      <span className="faint">
        {commit?.slice(0, 10)} {indexedAt && TIME.format(new Date(indexedAt))}
      </span>
      <span>
        {job ? (
          <Badge value={job} tone="running" />
        ) : (
          <Badge value={FRESHNESS[freshness] ?? freshness} tone={freshness} />
        )}
      </span>
      {error && (
        <p className="failure">
          <Prose text={error.message} />
        </p>
      )}
    </li>
  );
});

function ServiceCalls({
  from,
  to,
  kind,
  certainty,
}: {
  from: ServiceFragment;
  to: ServiceFragment;
  kind: string;
  certainty: string;
}): ReactNode {
  const isSame = (a: ServiceFragment, b: ServiceFragment): boolean => a.repo === b.repo && a.name === b.name;
  return (
    <Loaded asked={useAnswer(ExplorerServiceCallsDocument, { repo: from.repo })}>
      {({ services }) => {
        const link = services.links.nodes.find(
          (it) => isSame(it.from, from) && isSame(it.to, to) && it.kind === kind && it.certainty === certainty,
        );
        return link ? (
          <>
            <UseList uses={link.calls.nodes} />
            <Rest of={link.calls} />
          </>
        ) : (
          <Empty text={`Open the endpoints of ${to.repo} to see these calls.`} />
        );
      }}
    </Loaded>
  );
}

function LibraryUses({ repo, name }: { repo: string; name: string }): ReactNode {
  const asked = usePages(ExplorerLibraryUsesDocument, { name, within: [repo] }, ({ packageUses }) => packageUses.uses);
  return (
    <Loaded asked={asked}>
      {({ nodes }) =>
        nodes.length > 0 ? (
          <>
            <UseList uses={nodes} />
            <More asked={asked} />
          </>
        ) : (
          <Empty text="A manifest requires it, and no code is seen to use it." />
        )
      }
    </Loaded>
  );
}

const SystemMap = ({ repo }: { repo: string | undefined }): ReactNode => (
  <Loaded asked={useAnswer(ExplorerMapDocument, { repo })}>
    {({ services, repositoryDependencies }) => {
      const { nodes: links } = services.links;
      const ends = links.flatMap(({ from, to }) => [from, to]);
      const nameOf = ({ repo, name }: ServiceFragment): string =>
        ends.some((it) => it.name === name && it.repo !== repo) ? `${repo}/${name}` : name;
      const arrows = [
        ...links.map((link) => ({
          id: [link.from.repo, link.from.name, link.to.repo, link.to.name, link.kind, link.certainty].join(" "),
          from: nameOf(link.from),
          to: nameOf(link.to),
          label: `${link.kind}, ${counted(link.requests, link.certainty === "POSSIBLE" ? "possible call" : "call")}`,
          isWeak: link.certainty === "POSSIBLE",
          behind: <ServiceCalls {...link} />,
        })),
        ...repositoryDependencies.dependencies.nodes.map(({ from, to, package: name }) => ({
          id: [from, to, name].join(" "),
          from,
          to,
          label: `library ${name}`,
          behind: <LibraryUses repo={from} name={name} />,
        })),
      ];
      return (
        <>
          {arrows.length > 0 ? (
            <ArrowMap arrows={arrows}>{({ behind }) => behind}</ArrowMap>
          ) : (
            <Empty text="No service calls another, and no repository uses another's package. Index the repositories that belong together to see their map." />
          )}
          <Rest of={services.links} />
          <Rest of={repositoryDependencies.dependencies} />
          <About answer={services} />
        </>
      );
    }}
  </Loaded>
);

export function Home(): ReactNode {
  const asked = usePages(ExplorerRepositoriesDocument, {}, ({ repositories }) => repositories);
  useEveryPage(asked);
  const jobs = useAnswer(ExplorerJobsDocument, {}, JOBS_EVERY_MS).data?.jobs ?? [];
  const address = useAddress();
  const filter = useDeferredValue(address.parameter("filter")?.trim().toLowerCase() ?? "");
  const shown = asked.data?.nodes.filter(({ name }) => name.toLowerCase().includes(filter)) ?? [];
  const focus = shown.find(
    ({ name, totals }) => filter && totals && (shown.length === 1 || name.toLowerCase() === filter),
  )?.name;
  const doing = new Map(
    jobs.map(({ repo, state, progress }) => [
      repo,
      progress
        ? `${inWords(progress.phase)} ${progress.total > 0 ? `${progress.done} of ${progress.total}` : ""}`
        : inWords(state),
    ]),
  );
  const { refetch } = asked;
  const busy = jobs.map(({ id }) => id).join();
  // A job that has started or ended changes the list.
  useEffect(() => void refetch({ cancelRefetch: false }), [busy, refetch]);
  return (
    <Loaded asked={asked}>
      {({ nodes, totalCount }) => (
        <>
          <div className="heading">
            <h1>
              {counted(totalCount, "repository", "repositories")}
              {jobs.length > 0 && <span className="faint">, {counted(jobs.length, "job")} under way</span>}
            </h1>
            {(totalCount > 8 || filter) && (
              <input
                type="search"
                aria-label="Filter repositories"
                placeholder="Filter by name"
                value={address.parameter("filter") ?? ""}
                onChange={({ target }) => navigate(address.with({ filter: target.value }), { replace: true })}
              />
            )}
          </div>
          {totalCount === 0 && (
            <Empty text="Nothing is indexed that you may see. Run `codereach index` with a folder or a git URL, or ask an administrator for access." />
          )}
          {totalCount > 0 && shown.length === 0 && <Empty text="No repository has such a name. Shorten the filter." />}
          <ul className="plain repositories">
            {shown.map((status) => (
              <RepositoryRow key={status.name} status={status} job={doing.get(status.name)} />
            ))}
          </ul>
          {nodes.some(({ totals }) => totals) && (
            <>
              <h2>Services and libraries{focus && ` around ${focus}`}</h2>
              <SystemMap repo={focus} />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
