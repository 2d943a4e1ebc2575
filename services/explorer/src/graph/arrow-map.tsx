import type { Core } from "cytoscape";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { useAddress } from "../address.js";
import type { Arrow } from "./arrow-graph.js";

/** With more, a layout takes seconds and nobody can read it. */
const MAX_DRAWN = 150;

/** A graph beside the list of its arrows. Choosing an arrow in either puts it into the address, and shows what is behind it. */
export function ArrowMap<Own extends Arrow>({
  arrows,
  children,
}: {
  arrows: readonly Own[];
  children(arrow: Own): ReactNode;
}): ReactNode {
  const address = useAddress();
  const chosen = arrows.find(({ id }) => id === address.parameter("arrow"));
  const container = useRef<HTMLDivElement>(null);
  const choose = useRef((_: string) => {});
  choose.current = (arrow) => navigate(address.with({ arrow }));
  const [canvas, setCanvas] = useState<Core>();
  const drawn = JSON.stringify(
    arrows.slice(0, MAX_DRAWN).map(({ id, from, to, label, isWeak }) => ({ id, from, to, label, isWeak })),
  );

  useEffect(() => {
    const drawing = import("./arrow-graph.js").then(({ drawArrows }) => {
      const cy = container.current
        ? drawArrows(container.current, JSON.parse(drawn), (id) => choose.current(id))
        : undefined;
      setCanvas(cy);
      return cy;
    });
    return () => void drawing.then((cy) => cy?.destroy());
  }, [drawn]);
  useEffect(() => {
    if (!canvas || canvas.destroyed()) return;
    canvas
      .edges()
      .unselect()
      .filter((edge) => edge.data("arrow") === chosen?.id)
      .select();
  }, [canvas, chosen?.id]);

  return (
    <div className="graph-box">
      <div
        ref={container}
        className="canvas"
        role="img"
        aria-label="A graph. The list beside it holds the same arrows."
      />
      <aside aria-live="polite">
        {chosen ? (
          <>
            <Link href={address.with({ arrow: undefined })}>← All arrows</Link>
            <h3>
              {chosen.from} → {chosen.to}
            </h3>
            <p className="faint">{chosen.label}</p>
            {children(chosen)}
          </>
        ) : (
          <>
            <p className="faint">
              Choose an arrow to see what is behind it.
              {arrows.length > MAX_DRAWN && ` The first ${MAX_DRAWN} are drawn.`}
            </p>
            <ul className="plain">
              {arrows.map(({ id, from, to, label }) => (
                <li key={id} className="row">
                  <Link href={address.with({ arrow: id })}>
                    {from} → {to}
                  </Link>{" "}
                  <span className="faint short">{label}</span>
                </li>
              ))}
            </ul>
          </>
        )}
      </aside>
    </div>
  );
}
