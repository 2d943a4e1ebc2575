import { ExplorerReviewDocument, type ExplorerReviewQuery } from "@codereach/operations";
import { type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import { refOf, useAddress } from "../address.js";
import { useAnswer } from "../gateway.js";
import type { Reached } from "../graph/dependents.js";
import { DependentsView } from "../graph/dependents-view.js";
import { Caveats, Empty, Loaded, Prose, Rest } from "../parts/answer.js";
import { AddressForm, Field, RepositoryField } from "../parts/forms.js";
import { Badge, Place, SiteLine, SymbolLink } from "../parts/places.js";
import { inWords, labelOf } from "../wording.js";

type Answer = ExplorerReviewQuery["review"];

const VERDICTS: Record<Answer["risk"], string> = {
  NONE: "No risk",
  LOW: "Low risk",
  MEDIUM: "Medium risk",
  HIGH: "High risk",
  UNKNOWN: "Unknown risk",
};

function Section<Node>({
  title,
  list,
  children,
}: {
  title: string;
  list: { nodes: Node[]; totalCount: number };
  children(node: Node): ReactNode;
}): ReactNode {
  return (
    list.totalCount > 0 && (
      <section>
        <h2>
          {title} <span className="faint">({list.totalCount})</span>
        </h2>
        <ul className="plain">{list.nodes.map(children)}</ul>
        <Rest of={list} />
      </section>
    )
  );
}

function Reach({ review: { changes, reach, broken } }: { review: Answer }): ReactNode {
  const changed = useMemo(() => changes.nodes.flatMap(({ after, before }) => after ?? before ?? []), [changes]);
  const dependents = useMemo(() => {
    const brokenIds = new Set(
      broken.nodes.filter(({ certainty }) => certainty !== "POSSIBLE").map(({ user }) => user.id),
    );
    return reach.nodes.map(
      (it): Reached => ({
        ...it,
        via: it.path[0]?.id,
        kind: brokenIds.has(it.symbol.id) ? "broken" : it.isTest ? "test" : "dependent",
        sites: [it.site],
      }),
    );
  }, [reach, broken]);
  return (
    reach.totalCount > 0 && (
      <section>
        <h2>
          Reach <span className="faint">({reach.totalCount})</span>
        </h2>
        <DependentsView changed={changed} dependents={dependents} />
        <Rest of={reach} />
      </section>
    )
  );
}

function Verdict({ review }: { review: Answer }): ReactNode {
  const address = useAddress();
  const { risk, reasons, base, head, testCommands, tests } = review;
  const pinned =
    base.commit &&
    head.commit &&
    !head.dirty &&
    address.parameter("head") !== head.commit &&
    address.with({ base: base.commit, head: head.commit });
  return (
    <>
      <h2 className={`verdict ${risk}`}>{VERDICTS[risk]}</h2>
      <div className="facts">
        <span>
          {head.repo} from {base.commit?.slice(0, 10)} to{" "}
          {head.dirty ? "its uncommitted edits" : head.commit?.slice(0, 10)}
        </span>
        {pinned && <Link href={pinned}>Pin to these commits</Link>}
      </div>
      <ul>
        {reasons.map(({ message }) => (
          <li key={message}>
            <Prose text={message} />
          </li>
        ))}
      </ul>
      <Caveats of={review} />
      <Section title="Broken" list={review.broken}>
        {({ site, reason, certainty }) => (
          <SiteLine key={`${site.repo} ${site.path} ${site.line} ${site.column}`} site={site}>
            <Badge
              value={certainty === "POSSIBLE" ? "possibly broken" : "broken"}
              tone={certainty === "POSSIBLE" ? certainty : "broken"}
            />{" "}
            <Prose text={reason} />
          </SiteLine>
        )}
      </Section>
      {testCommands.length > 0 && (
        <section>
          <h2>
            Tests to run <span className="faint">({tests.totalCount})</span>
          </h2>
          {testCommands.map(({ repo, command }) => (
            <pre key={repo + command} className="command">
              {command}
              {repo !== head.repo && `  # in ${repo}`}
            </pre>
          ))}
        </section>
      )}
      <Reach review={review} />
      <Section title="Changes to the API" list={review.apiChanges}>
        {({ change, name, path, line }) => (
          <li key={`${change} ${name} ${path}`} className="row">
            <span className="faint">{inWords(change)}</span> <code>{name}</code>{" "}
            <Place repo={head.repo} path={path} line={change === "REMOVED" ? null : line} />
          </li>
        )}
      </Section>
      <Section title="Changes" list={review.changes}>
        {({ kinds, before, after }) => (
          <li key={`${before?.id} ${after?.id}`} className="row">
            <span className="faint">{kinds.map(inWords).join(", ")}</span>{" "}
            {after ? <SymbolLink symbol={after} /> : before && labelOf(before)}{" "}
            <span className="faint place">{(after ?? before)?.path}</span>
          </li>
        )}
      </Section>
      <Section title="Reached by no test" list={review.untested}>
        {(symbol) => (
          <li key={symbol.id} className="row">
            <SymbolLink symbol={symbol} />
          </li>
        )}
      </Section>
      <Section title="Not analysed" list={review.notAnalysed}>
        {({ path, reason }) => (
          <li key={path} className="row">
            <code>{path}</code> <span className="faint">{reason}</span>
          </li>
        )}
      </Section>
    </>
  );
}

const Answered = (variables: { repo: string; base?: string; head?: string }): ReactNode => (
  <Loaded asked={useAnswer(ExplorerReviewDocument, variables)}>{({ review }) => <Verdict review={review} />}</Loaded>
);

export function Review(): ReactNode {
  const { repo, parameter } = useAddress();
  const [base, head] = [parameter("base"), parameter("head")];
  return (
    <>
      <h1>Review</h1>
      <AddressForm>
        <RepositoryField />
        <Field label="Base" name="base" hint="the default branch" size={20} />
        <Field label="Head" name="head" hint="a branch, a commit or #12" size={26} />
        <button type="submit">Review</button>
      </AddressForm>
      {repo && (base || head) ? (
        <Answered repo={repo} base={base} head={head && refOf(head)} />
      ) : (
        <Empty text="Give a branch, a commit or a pull request's number as the head. With only the base `HEAD`, a checkout's uncommitted edits are reviewed." />
      )}
    </>
  );
}
