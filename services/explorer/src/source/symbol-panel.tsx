import {
  ExplorerImplementationsDocument,
  ExplorerReferencesDocument,
  ExplorerSymbolDocument,
  ExplorerTestsDocument,
  OwnersDocument,
} from "@codereach/operations";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { impactAddress, type Revision, useAddress } from "../address.js";
import { useAnswer, usePages } from "../gateway.js";
import { Caveats, Empty, Loaded, More, Rest } from "../parts/answer.js";
import { Tabs } from "../parts/forms.js";
import { Badge, Place, SymbolLink, UseList } from "../parts/places.js";
import { counted, inWords, labelOf } from "../wording.js";

type Subject = Revision & { target: string };

function Uses(subject: Subject): ReactNode {
  const asked = usePages(ExplorerReferencesDocument, { ...subject }, ({ references }) => references.uses);
  return (
    <Loaded asked={asked}>
      {({ references, nodes, totalCount }) => (
        <>
          <p className="faint">{counted(totalCount, "use")}</p>
          <Caveats of={references} />
          <UseList uses={nodes} />
          <More asked={asked} />
        </>
      )}
    </Loaded>
  );
}

const Implementations = (subject: Subject): ReactNode => (
  <Loaded asked={useAnswer(ExplorerImplementationsDocument, { ...subject })}>
    {({ implementations }) => (
      <>
        <Caveats of={implementations} />
        {implementations.relatives.totalCount === 0 && <Empty text="Nothing indexed implements or overrides it." />}
        <ul className="plain">
          {implementations.relatives.nodes.map(
            ({ symbol }) =>
              symbol && (
                <li key={symbol.id} className="row">
                  <SymbolLink symbol={symbol} />
                  <br />
                  <Place {...symbol} line={symbol.startLine} />
                </li>
              ),
          )}
        </ul>
        <Rest of={implementations.relatives} />
      </>
    )}
  </Loaded>
);

const Tests = (subject: Subject): ReactNode => (
  <Loaded asked={useAnswer(ExplorerTestsDocument, { ...subject })}>
    {({ plan: { tests, testCommands } }) => (
      <>
        {tests.totalCount === 0 && <Empty text="No test is known to reach it. Its uses show where one could start." />}
        {testCommands.map(({ command }) => (
          <pre key={command} className="command">
            {command}
          </pre>
        ))}
        <ul className="plain">
          {tests.nodes.map(({ symbol, certainty }) => (
            <li key={symbol.id} className="row">
              <SymbolLink symbol={symbol} /> {certainty !== "RESOLVED" && <Badge value={certainty} />}
              <br />
              <Place {...symbol} line={symbol.startLine} />
            </li>
          ))}
        </ul>
        <Rest of={tests} />
      </>
    )}
  </Loaded>
);

const Owners = (subject: Subject): ReactNode => (
  <Loaded asked={useAnswer(OwnersDocument, { ...subject, first: 20 })}>
    {({ owners: answer }) => (
      <>
        <Caveats of={answer} />
        <p>{answer.owners.nodes.map(({ name }) => name).join(", ") || "No CODEOWNERS rule names an owner."}</p>
        <ul className="plain">
          {answer.authors.nodes.map(({ name, commits, lastChange }) => (
            <li key={name} className="row">
              {name}{" "}
              <span className="faint">
                {counted(commits, "commit")}, last on {lastChange.slice(0, 10)}
              </span>
            </li>
          ))}
        </ul>
      </>
    )}
  </Loaded>
);

const PANELS: Record<string, (subject: Subject) => ReactNode> = {
  uses: Uses,
  implementations: Implementations,
  tests: Tests,
  owners: Owners,
};

export function SymbolPanel(subject: Subject): ReactNode {
  const address = useAddress();
  const Panel = PANELS[address.parameter("panel") ?? ""] ?? Uses;
  return (
    <Loaded asked={useAnswer(ExplorerSymbolDocument, { ...subject })}>
      {({ symbol: answer }) =>
        answer.target ? (
          <>
            <p className="between">
              <span className="faint">{inWords(answer.target.kind)}</span>
              <span>
                <Link href={impactAddress(subject, subject.target)}>Impact</Link> ·{" "}
                <Link href={address.with({ symbol: undefined })}>Close</Link>
              </span>
            </p>
            <h2>{labelOf(answer.target)}</h2>
            {answer.target.kind !== "FILE" && <code className="line wrapped">{answer.target.signature}</code>}
            {answer.target.doc && <p className="doc">{answer.target.doc}</p>}
            <Tabs label="About this symbol" name="panel" tabs={Object.keys(PANELS)} />
            <Panel {...subject} />
          </>
        ) : (
          <Caveats of={answer} />
        )
      }
    </Loaded>
  );
}
