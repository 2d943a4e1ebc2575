import { ExplorerAskDocument, type ExplorerAskQuery } from "@codereach/operations";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { fileAddress, useAddress, useRevisionIn, withParameters } from "../address.js";
import { useAnswer } from "../gateway.js";
import { Caveats, Empty, Loaded, States } from "../parts/answer.js";
import { PinLink, RevisionForm } from "../parts/forms.js";
import { inWords } from "../wording.js";
import { placesIn } from "./search-places.js";

const BUDGET = 4000;
const MAX_BUDGET = 32_000;
const EXAMPLES = ["what is this repository", "list the endpoints", "who calls main", "where are errors logged"];

function Results({ answer }: { answer: ExplorerAskQuery["ask"] }): ReactNode {
  const revisionIn = useRevisionIn();
  return (
    <pre className="results">
      {placesIn(answer).map(({ text, place }, index) =>
        place ? (
          <Link key={index} href={fileAddress(revisionIn(place.repo), place.path, place.line)}>
            {text}
          </Link>
        ) : (
          text
        ),
      )}
    </pre>
  );
}

function Answer({ request }: { request: string }): ReactNode {
  const address = useAddress();
  const { repo, rev, parameter } = address;
  const budget = Number(parameter("budget")) || BUDGET;
  const asked = useAnswer(ExplorerAskDocument, {
    request,
    repo,
    rev,
    budget,
    within: !repo || parameter("all") ? ["*"] : undefined,
  });
  return (
    <Loaded asked={asked}>
      {({ ask }) => (
        <>
          <div className="facts">
            <States of={ask} />
            <span>Read as: {inWords(ask.route.replace(/\B[A-Z]/g, "_$&"))}</span>
            <PinLink answer={ask} />
          </div>
          <Caveats of={ask} />
          <Results answer={ask} />
          {budget < MAX_BUDGET && ask.caveats.some(({ code }) => code === "TRUNCATED") && (
            <Link href={address.with({ budget: budget * 2 })}>Show more</Link>
          )}
        </>
      )}
    </Loaded>
  );
}

export function Search(): ReactNode {
  const { repo, rev, parameter } = useAddress();
  const request = parameter("q");
  return (
    <>
      <div className="heading">
        <h1>{request ?? "Search"}</h1>
        {repo && <RevisionForm />}
      </div>
      {request ? (
        <Answer request={request} />
      ) : (
        <>
          <Empty text="Type a name, some text, a route or a question into the box above. For example:" />
          <ul className="results">
            {EXAMPLES.map((q) => (
              <li key={q}>
                <Link href={withParameters("/search", { q, repo, rev })}>{q}</Link>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
