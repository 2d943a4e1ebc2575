// What every view shows around an answer: that it is loading or has failed, its commit, and its caveats.
import type { ResultFragment } from "@codereach/operations";
import type { ReactNode } from "react";
import { GatewayError } from "../gateway.js";

interface Asked<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch(): unknown;
}

/** Messages put commands between backticks. */
export const Prose = ({ text }: { text: string }): ReactNode =>
  text.split("`").map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));

export function Loaded<Data>({ asked, children }: { asked: Asked<Data>; children(data: Data): ReactNode }): ReactNode {
  const { data, error, refetch } = asked;
  if (error) {
    return (
      <div role="alert" className="notice failed">
        <Prose text={error.message} /> {error instanceof GatewayError && <span className="faint">({error.code})</span>}{" "}
        <button type="button" onClick={refetch}>
          Try again
        </button>
      </div>
    );
  }
  if (data !== undefined) return children(data);
  return (
    <p role="status" className="loading">
      Loading… A state that is not indexed yet is indexed first, which can take a few minutes.
    </p>
  );
}

export const Empty = ({ text }: { text: string }): ReactNode => (
  <p className="empty">
    <Prose text={text} />
  </p>
);

export const Caveats = ({ of }: { of: Pick<ResultFragment, "caveats"> }): ReactNode =>
  of.caveats.length > 0 && (
    <ul className="notice caveats" aria-label="What this answer could not see">
      {of.caveats.map(({ code, message }) => (
        <li key={code + message}>
          <Prose text={message} />
        </li>
      ))}
    </ul>
  );

const MAX_STATES = 3;

export function States({ of }: { of: Pick<ResultFragment, "describes"> }): ReactNode {
  const states = of.describes.map(
    ({ repo, commit, dirty }) =>
      `${repo} at ${commit?.slice(0, 10) ?? "no commit"}${dirty ? " with uncommitted edits" : ""}`,
  );
  const rest = states.splice(MAX_STATES).length;
  return (
    <p className="states">
      {states.join(", ")}
      {rest > 0 && ` and ${rest} more`}
    </p>
  );
}

export const About = ({ answer }: { answer: ResultFragment }): ReactNode => (
  <>
    <States of={answer} />
    <Caveats of={answer} />
  </>
);

export const More = ({
  asked,
}: {
  asked: { hasNextPage: boolean; isFetching: boolean; fetchNextPage(): unknown };
}): ReactNode =>
  asked.hasNextPage && (
    <button type="button" className="more" disabled={asked.isFetching} onClick={() => asked.fetchNextPage()}>
      Show more
    </button>
  );

/** Says so when a list holds only its first items. */
export const Rest = ({ of }: { of: { nodes: readonly unknown[]; totalCount: number } }): ReactNode =>
  of.totalCount > of.nodes.length && (
    <p className="faint">
      The first {of.nodes.length} of {of.totalCount.toLocaleString("en")} are shown.
    </p>
  );
