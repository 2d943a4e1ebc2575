import type { PlacedSymbolFragment } from "@codereach/operations";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { impactAddress, useAddress, useRevisionIn } from "../address.js";
import { Tabs } from "../parts/forms.js";
import { Badge, SiteLine, SymbolLink } from "../parts/places.js";
import { folderOf, groupBy } from "../wording.js";
import { type Box, forestOf, type Reached, serviceOf } from "./dependents.js";
import type { TreeGraph } from "./tree-graph.js";

interface Dependents {
  changed: readonly PlacedSymbolFragment[];
  dependents: readonly Reached[];
}

const Sites = ({ reached }: { reached: Reached }): ReactNode => (
  <ul className="plain">
    {reached.sites.map((site) => (
      <SiteLine key={`${site.line} ${site.column}`} site={site} />
    ))}
  </ul>
);

function Detail({ box }: { box: Box | undefined }): ReactNode {
  const revisionIn = useRevisionIn();
  if (!box?.symbol)
    return (
      <p className="faint">
        Click a box to see its line of code. A box with + has more behind it, and a second click folds it again.
      </p>
    );
  const { symbol, reached } = box;
  return (
    <>
      <h3>
        <SymbolLink symbol={symbol} />
      </h3>
      <p className="faint">
        {serviceOf(symbol)}
        {reached && `, at depth ${reached.depth}`} {reached && <Badge value={reached.certainty} />}
      </p>
      {reached && <Sites reached={reached} />}
      {reached && <Link href={impactAddress(revisionIn(symbol.repo), symbol.id)}>Its own impact</Link>}
    </>
  );
}

function Graph({ changed, dependents }: Dependents): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const graph = useRef<TreeGraph>(undefined);
  const [chosen, choose] = useState<Box>();
  useEffect(() => {
    const drawing = import("./tree-graph.js").then(({ drawTree }) => {
      graph.current = container.current
        ? drawTree(container.current, forestOf(changed, dependents), choose)
        : undefined;
      return graph.current;
    });
    return () => void drawing.then((drawn) => drawn?.destroy());
  }, [changed, dependents]);
  return (
    <div className="graph-box">
      <div
        ref={container}
        className="canvas"
        role="img"
        aria-label="A graph of dependents. The list view holds the same."
      />
      <aside aria-live="polite">
        <Detail box={chosen} />
      </aside>
      <footer>
        {["changed", "broken", "dependent", "test"].map((kind) => (
          <span key={kind}>
            <i className={`swatch ${kind}`} />
            {kind}
          </span>
        ))}
        <span>Dashed line: through an interface or a URL, or only possible</span>
        <button type="button" className="link" onClick={() => graph.current?.fit()}>
          Fit to view
        </button>
      </footer>
    </div>
  );
}

const PAGE = 200;

/** Its items are made only once it is open, so that thousands of dependents cost little. */
function Folder({ title, members, startsOpen }: { title: string; members: Reached[]; startsOpen: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const [shown, setShown] = useState(PAGE);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title} <span className="faint">({members.length})</span>
      </summary>
      <ul className="plain indented">
        {isOpen &&
          members.slice(0, shown).map((reached) => (
            <li key={reached.symbol.id} className="row">
              <SymbolLink symbol={reached.symbol} /> <span className="faint">depth {reached.depth}</span>{" "}
              <Badge value={reached.certainty} /> {reached.kind !== "dependent" && <Badge value={reached.kind} />}
              <Sites reached={reached} />
            </li>
          ))}
      </ul>
      {shown < members.length && (
        <button type="button" className="more" onClick={() => setShown(shown + PAGE)}>
          Show more
        </button>
      )}
    </details>
  );
}

const MAX_OPEN = 60;

const List = ({ dependents }: Dependents): ReactNode =>
  groupBy(dependents, ({ symbol }) => serviceOf(symbol)).map(([service, own]) => (
    <section key={service}>
      <h3>{service}</h3>
      {groupBy(own, ({ symbol }) => `${folderOf(symbol.path) || "."}/`).map(([folder, members]) => (
        <Folder key={folder} title={folder} members={members} startsOpen={dependents.length <= MAX_OPEN} />
      ))}
    </section>
  ));

export function DependentsView(props: Dependents): ReactNode {
  const isList = useAddress().parameter("as") === "list";
  return (
    <>
      <Tabs label="How to show the dependents" name="as" tabs={["graph", "list"]} />
      {isList ? <List {...props} /> : <Graph {...props} />}
    </>
  );
}
