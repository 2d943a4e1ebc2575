import {
  ExplorerFileDocument,
  ExplorerNameDocument,
  ExplorerOutlineDocument,
  type SymbolFragment,
} from "@codereach/operations";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { fileAddress, folderAddress, type Revision, repositoryAddress, useAddress, useRevisionIn } from "../address.js";
import { request, useAnswer, usePages } from "../gateway.js";
import { Caveats, Empty, Loaded, More, Prose, States } from "../parts/answer.js";
import { PinLink, RevisionForm } from "../parts/forms.js";
import { Badge, Place, SymbolLink } from "../parts/places.js";
import { Source } from "../source/source.js";
import { SymbolPanel } from "../source/symbol-panel.js";
import { counted, inWords } from "../wording.js";

interface FileProps {
  at: Revision;
  path: string;
}

export function Breadcrumbs({ at, path }: FileProps): ReactNode {
  const parts = path.split("/").filter(Boolean);
  return (
    <h1 className="crumbs">
      <Link href={repositoryAddress(at)}>{at.repo}</Link>
      {parts.map((part, index) => {
        const folder = parts.slice(0, index + 1).join("/");
        return (
          <span key={folder}>
            {" "}
            / {index < parts.length - 1 ? <Link href={folderAddress(at, folder)}>{part}</Link> : part}
          </span>
        );
      })}
    </h1>
  );
}

function Outline({ at, path }: FileProps): ReactNode {
  const chosen = useAddress().parameter("symbol");
  const asked = usePages(ExplorerOutlineDocument, { ...at, target: `/${path}` }, ({ outline }) => outline.entries);
  return (
    <Loaded asked={asked}>
      {({ nodes }) => (
        <>
          {nodes.length === 0 && <Empty text="This file declares nothing." />}
          <ul className="plain">
            {nodes.map(({ depth, symbol: { id, name, kind, startLine } }) => (
              <li key={id} style={{ paddingLeft: (depth - 1) * 12 }}>
                <Link
                  href={fileAddress(at, path, startLine, id)}
                  title={`${inWords(kind)} ${name}`}
                  aria-current={id === chosen ? "true" : undefined}
                >
                  <span className={`kind ${kind}`} aria-hidden="true">
                    {kind[0]}
                  </span>
                  {name}
                  <span className="faint">{/\([^()]*\)$/.exec(id)?.[0]}</span>
                </Link>
              </li>
            ))}
          </ul>
          <More asked={asked} />
        </>
      )}
    </Loaded>
  );
}

/** A click on a name goes to its declaration. Where that is not one certain place, `choice` says what is known. */
function useNames({ at, path }: FileProps): { open(line: number, column: number): void; choice: ReactNode } {
  const revisionIn = useRevisionIn();
  const symbolShown = useAddress().parameter("symbol");
  const show = ({ repo, path: file, startLine, id }: SymbolFragment): void =>
    navigate(fileAddress(revisionIn(repo), file, startLine, id));
  const { mutate, reset, data, error } = useMutation({
    async mutationFn(place: { line: number; column: number }) {
      const { declared, uses } = (await request(ExplorerNameDocument, { ...at, path, ...place })).file.nameAt;
      const sure = uses.filter(({ to, certainty }) => to && certainty !== "POSSIBLE");
      const calls = sure.filter(({ kind }) => kind === "CALLS");
      const [only, other] = calls.length > 0 ? calls : sure;
      const target = declared ?? (other ? undefined : only?.to);
      if (!target) return uses;
      // So that the back button returns to the line that was clicked.
      history.replaceState(null, "", `#L${place.line}`);
      show(target);
      return undefined;
    },
  });
  useEffect(reset, [symbolShown]);
  const [first] = data ?? [];
  const targets = data?.flatMap(({ to, certainty }) => (to ? { to, certainty } : [])) ?? [];
  const reason = first?.package
    ? `\`${first.name}\` comes from \`${first.package}\`, which is not indexed.`
    : first
      ? `\`${first.name}\` is built in, or its declaration could not be worked out. Search for it to see the candidates.`
      : "The graph has no use at this place. Locals and parameters are not in it.";
  const choice = (error || data) && (
    <div className="notice" role="status">
      <Prose text={error?.message ?? (targets.length > 0 ? "It may lead to any of these." : reason)} />
      <ul className="plain">
        {targets.map(({ to, certainty }) => (
          <li key={to.id} className="row">
            <SymbolLink symbol={to} /> <Badge value={certainty} />
            <br />
            <Place {...to} line={to.startLine} />
          </li>
        ))}
      </ul>
    </div>
  );
  return { open: (line, column) => mutate({ line, column }), choice };
}

export function FileView({ at, path }: FileProps): ReactNode {
  const { line, parameter } = useAddress();
  const target = parameter("symbol");
  const asked = useAnswer(ExplorerFileDocument, { ...at, path });
  const names = useNames({ at, path });
  const answer = asked.data?.file;
  return (
    <>
      <div className="heading">
        <div>
          <Breadcrumbs at={at} path={path} />
          {answer && (
            <div className="facts">
              <States of={answer} />
              <span>{counted(answer.file.lines, "line")}</span>
              <PinLink answer={answer} />
            </div>
          )}
        </div>
        <RevisionForm />
      </div>
      <Loaded asked={asked}>
        {({ file: { file, text, caveats } }) => (
          <>
            <Caveats of={{ caveats }} />
            {text === null ? (
              <Empty text={`Its text is not in the index. ${file.skipped}`} />
            ) : (
              <div className="file">
                <nav className="outline" aria-label="Outline">
                  {file.language ? <Outline at={at} path={path} /> : <Empty text="This file has no outline." />}
                </nav>
                <Source text={text} path={path} line={line} onName={names.open} />
                {(target || names.choice) && (
                  <aside className="panel" aria-label="Symbol">
                    {names.choice || (target && <SymbolPanel {...at} target={target} />)}
                  </aside>
                )}
              </div>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
