import {
  DependenciesDocument,
  EndpointsDocument,
  ExplorerFolderDocument,
  HotspotsDocument,
  OverviewDocument,
  type ResultFragment,
} from "@codereach/operations";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { fileAddress, folderAddress, type Revision, repositoryAddress, useAddress } from "../address.js";
import { useAnswer, usePages } from "../gateway.js";
import { ArrowMap } from "../graph/arrow-map.js";
import { Caveats, Empty, Loaded, More, Rest, States } from "../parts/answer.js";
import { AddressForm, Field, PinLink, RevisionForm, Tabs } from "../parts/forms.js";
import { Place, SiteLine, SymbolLink, UseList } from "../parts/places.js";
import { counted } from "../wording.js";
import { Breadcrumbs } from "./file.js";

type Tab = (props: { at: Revision; path?: string }) => ReactNode;

const Facts = ({ answer }: { answer: ResultFragment }): ReactNode => (
  <>
    <div className="facts">
      <States of={answer} />
      <PinLink answer={answer} />
    </div>
    <Caveats of={answer} />
  </>
);

const Table = ({ columns, children }: { columns: string[]; children: ReactNode }): ReactNode => (
  <table>
    <thead>
      <tr>
        {columns.map((column) => (
          <th key={column}>{column}</th>
        ))}
      </tr>
    </thead>
    <tbody>{children}</tbody>
  </table>
);

const Overview: Tab = ({ at }) => (
  <Loaded asked={useAnswer(OverviewDocument, { ...at })}>
    {({ overview }) => (
      <>
        <Facts answer={overview} />
        {overview.sections.length === 0 && <Empty text="No source was found. The files tab shows what is indexed." />}
        <div className="cards">
          {overview.sections.map(({ topic, title, items, totalCount }) => (
            <section key={topic}>
              <h2>
                {title}{" "}
                {totalCount > items.length && (
                  <span className="faint">
                    ({items.length} of {totalCount})
                  </span>
                )}
              </h2>
              <ul className="plain">
                {items.map(({ name, detail, path, line }) => (
                  <li key={`${name} ${path}`} className="row">
                    <p className="between">
                      {topic === "TESTS" ? <code>{name}</code> : <b>{name}</b>}{" "}
                      <Place repo={at.repo} path={path} line={line} />
                    </p>
                    <span className="faint">{detail}</span>
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </div>
      </>
    )}
  </Loaded>
);

const Files: Tab = ({ at, path }) => {
  const asked = usePages(ExplorerFolderDocument, { ...at, path: path && `/${path}` }, ({ tree }) => tree.entries);
  return (
    <Loaded asked={asked}>
      {({ tree, nodes }) => (
        <>
          <Facts answer={tree} />
          <Table columns={["Name", "Size", "What it is"]}>
            {nodes.map((entry) => (
              <tr key={entry.path}>
                <td>
                  {entry.isFolder ? (
                    <Link href={folderAddress(at, entry.path)}>
                      <b>{entry.name}/</b>
                    </Link>
                  ) : (
                    <Link href={fileAddress(at, entry.path)}>{entry.name}</Link>
                  )}
                </td>
                <td className="faint short">
                  {entry.isFolder ? counted(entry.files, "file") : counted(entry.lines, "line")}
                </td>
                <td className="faint">{entry.summary || entry.names.join(", ")}</td>
              </tr>
            ))}
          </Table>
          <More asked={asked} />
        </>
      )}
    </Loaded>
  );
};

const Endpoints: Tab = ({ at }) => {
  const match = useAddress().parameter("match");
  const asked = usePages(EndpointsDocument, { ...at, match, first: 100 }, ({ endpoints }) => endpoints.endpoints);
  return (
    <>
      <AddressForm>
        <Field label="Method or path" name="match" hint="such as POST or /orders" size={30} />
        <button type="submit">Filter</button>
      </AddressForm>
      <Loaded asked={asked}>
        {({ endpoints, nodes, totalCount }) => (
          <>
            <Facts answer={endpoints} />
            {totalCount === 0 && match && <Empty text="No endpoint matches. Try a shorter text." />}
            {totalCount > 0 && (
              <Table columns={[counted(totalCount, "endpoint"), "Service", "Handler", "Callers", "Tests"]}>
                {nodes.map(({ kind, method, path, service, handler, file, line, callers, tests }) => (
                  <tr key={`${method} ${path} ${file} ${line}`}>
                    <td>
                      <code>
                        <b>{kind === "HTTP" ? method : kind}</b> {path}
                      </code>
                    </td>
                    <td className="faint">{service.name}</td>
                    <td>
                      {handler ? (
                        <SymbolLink symbol={handler} />
                      ) : (
                        <Place repo={service.repo} path={file} line={line} />
                      )}
                    </td>
                    {Object.entries({ callers, tests }).map(([name, uses]) => (
                      <td key={name}>
                        {uses.totalCount === 0 ? (
                          <span className="faint">none</span>
                        ) : (
                          <details>
                            <summary>{uses.totalCount}</summary>
                            <UseList uses={uses.nodes} />
                            <Rest of={uses} />
                          </details>
                        )}
                      </td>
                    ))}
                  </tr>
                ))}
              </Table>
            )}
            <More asked={asked} />
          </>
        )}
      </Loaded>
    </>
  );
};

const Hotspots: Tab = ({ at, path }) => (
  <Loaded asked={useAnswer(HotspotsDocument, { ...at, path })}>
    {({ hotspots: answer }) => (
      <>
        <Facts answer={answer} />
        <p className="faint">
          These files change often, have many dependents and lack tests. The latest{" "}
          {counted(answer.commitsRead, "commit")} were counted.
        </p>
        {answer.hotspots.totalCount === 0 ? (
          <Empty text="No production code has changed in those commits. A deeper clone has more history." />
        ) : (
          <Table columns={["File", "Commits", "Dependents", "Untested functions"]}>
            {answer.hotspots.nodes.map(({ path: file, commits, dependents, untested, functions }) => (
              <tr key={file}>
                <td>
                  <Place repo={at.repo} path={file} />
                </td>
                <td>{commits}</td>
                <td>{dependents}</td>
                <td>
                  {untested} of {functions}
                </td>
              </tr>
            ))}
          </Table>
        )}
      </>
    )}
  </Loaded>
);

const Dependencies: Tab = ({ at, path }) => (
  <Loaded asked={useAnswer(DependenciesDocument, { ...at, path, first: 500 })}>
    {({ dependencies: answer }) => {
      const shortened = (folder: string): string =>
        answer.root && folder.startsWith(`${answer.root}/`) ? folder.slice(answer.root.length + 1) || "./" : folder;
      const arrows = answer.dependencies.nodes.map((it) => ({
        from: shortened(it.from),
        to: shortened(it.to),
        folder: it.from,
        site: it.site,
        id: `${it.from} ${it.to}`,
        label: counted(it.imports, "import"),
      }));
      return (
        <>
          <Facts answer={answer} />
          {answer.root && <p className="faint">The folders are those in {answer.root}/.</p>}
          {arrows.length === 0 ? (
            <Empty text="No folder here imports another. Search for `what is in` a folder to see its files." />
          ) : (
            <ArrowMap arrows={arrows}>
              {({ from, folder, site }) => (
                <>
                  <p>The first of them:</p>
                  <ul className="plain">
                    <SiteLine site={site} />
                  </ul>
                  <Link href={repositoryAddress(at, { tab: "dependencies", path: folder.replace(/\/$/, "") })}>
                    Look inside {from}
                  </Link>
                </>
              )}
            </ArrowMap>
          )}
          <Rest of={answer.dependencies} />
        </>
      );
    }}
  </Loaded>
);

const TABS: Record<string, Tab> = {
  overview: Overview,
  files: Files,
  endpoints: Endpoints,
  hotspots: Hotspots,
  dependencies: Dependencies,
};

export function Repository({ at }: { at: Revision }): ReactNode {
  const { parameter } = useAddress();
  const Shown = TABS[parameter("tab") ?? ""] ?? Overview;
  const path = parameter("path");
  return (
    <>
      <div className="heading">
        <Breadcrumbs at={at} path={path ?? ""} />
        <RevisionForm />
      </div>
      <Tabs
        label="About this repository"
        name="tab"
        tabs={Object.keys(TABS)}
        clears={{ path: undefined, arrow: undefined, match: undefined }}
      />
      <Shown at={at} path={path} />
    </>
  );
}
