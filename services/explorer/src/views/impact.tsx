import { ExplorerImpactDocument } from "@codereach/operations";
import { type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import { impactAddress, type Revision, useAddress, useRevisionIn } from "../address.js";
import { useEveryPage, usePages } from "../gateway.js";
import type { Reached } from "../graph/dependents.js";
import { DependentsView } from "../graph/dependents-view.js";
import { Caveats, Empty, Loaded, States } from "../parts/answer.js";
import { AddressForm, Field, PinLink, RepositoryField, RevisionField } from "../parts/forms.js";
import { Place, SymbolLink } from "../parts/places.js";
import { counted, labelOf } from "../wording.js";

const DEPTH = 3;

function Dependents({ at, target, depth }: { at: Revision; target: string; depth: number }): ReactNode {
  const revisionIn = useRevisionIn();
  const asked = usePages(ExplorerImpactDocument, { ...at, target, depth }, ({ impact }) => impact.dependents);
  useEveryPage(asked);
  const { data, hasNextPage } = asked;
  const [subject, nodes] = [data?.impact.target, hasNextPage ? undefined : data?.nodes];
  const changed = useMemo(() => (subject ? [subject] : []), [subject]);
  const dependents = useMemo(
    () =>
      nodes?.map(
        (it): Reached => ({
          ...it,
          via: it.path[0]?.id,
          kind: it.role === "TEST" ? "test" : "dependent",
          sites: it.sites.nodes,
        }),
      ),
    [nodes],
  );
  return (
    <Loaded asked={asked}>
      {({ impact, totalCount, nodes: soFar }) => (
        <>
          {impact.target && (
            <h2>
              <SymbolLink symbol={impact.target} />{" "}
              <span className="faint">
                has {counted(totalCount, "dependent")}, at {counted(impact.summary.sites, "site")} in{" "}
                {counted(impact.summary.files, "file")}
              </span>
            </h2>
          )}
          <div className="facts">
            <States of={impact} />
            <PinLink answer={impact} />
          </div>
          <Caveats of={impact} />
          <ul className="plain">
            {impact.candidates.map((it) => (
              <li key={it.id} className="row">
                <Link href={impactAddress(revisionIn(it.repo), it.id)}>{labelOf(it)}</Link>{" "}
                <Place {...it} line={it.startLine} />
              </li>
            ))}
          </ul>
          {!dependents && (
            <p role="status" className="loading">
              Loaded {soFar.length} of {totalCount}…
            </p>
          )}
          {dependents && totalCount > 0 && <DependentsView changed={changed} dependents={dependents} />}
          {impact.target && totalCount === 0 && (
            <Empty text="Nothing indexed depends on it. Code that is not indexed still may, so read any notes above before you remove it." />
          )}
        </>
      )}
    </Loaded>
  );
}

export function Impact(): ReactNode {
  const { repo, rev, parameter } = useAddress();
  const target = parameter("target");
  return (
    <>
      <h1>Impact</h1>
      <AddressForm>
        <RepositoryField />
        <Field label="Target" name="target" hint="a name, path:line or GET /users/{id}" size={33} />
        <Field label="Depth" name="depth" hint={String(DEPTH)} size={2} />
        <RevisionField />
        <button type="submit">Show impact</button>
      </AddressForm>
      {repo && target ? (
        <Dependents at={{ repo, rev }} target={target} depth={Number(parameter("depth")) || DEPTH} />
      ) : (
        <Empty text="Name a symbol, a file or a route, to see what a change to it could break." />
      )}
    </>
  );
}
