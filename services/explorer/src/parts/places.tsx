import type { SiteFragment, SymbolFragment, UseFragment } from "@codereach/operations";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { fileAddress, folderAddress, useAddress, useRevisionIn } from "../address.js";
import { inWords, labelOf } from "../wording.js";

const MAX_PATH = 40;

/** A file, a line of it, or a folder with its closing slash. Another repository than the view's is named. */
export function Place({ repo, path, line }: { repo: string; path: string; line?: number | null }): ReactNode {
  const at = useRevisionIn()(repo);
  const isForeign = useAddress().repo !== repo;
  const cut = path.length > MAX_PATH ? path.indexOf("/", path.length - MAX_PATH) : -1;
  const shown = cut > 0 && cut < path.length - 1 ? `…${path.slice(cut)}` : path;
  return (
    <Link
      className="place"
      title={path}
      href={path.endsWith("/") ? folderAddress(at, path) : fileAddress(at, path, line)}
    >
      {isForeign && <span className="faint">{repo}: </span>}
      {line ? `${shown}:${line}` : shown}
    </Link>
  );
}

export function SymbolLink({ symbol }: { symbol: SymbolFragment }): ReactNode {
  const { repo, path, startLine, id } = symbol;
  return <Link href={fileAddress(useRevisionIn()(repo), path, startLine, id)}>{labelOf(symbol)}</Link>;
}

export const Badge = ({ value, tone = value }: { value: string; tone?: string }): ReactNode => (
  <span className={`badge ${tone}`}>{inWords(value)}</span>
);

export const SiteLine = ({ site, children }: { site: SiteFragment; children?: ReactNode }): ReactNode => (
  <li className="site">
    <Place {...site} /> {children}
    <code className="line">{site.text.trim().slice(0, 400)}</code>
  </li>
);

export const UseList = ({ uses }: { uses: readonly Pick<UseFragment, "site" | "certainty">[] }): ReactNode => (
  <ul className="plain">
    {uses.map(({ site, certainty }) => (
      <SiteLine key={`${site.repo} ${site.path} ${site.line} ${site.column}`} site={site}>
        {certainty !== "RESOLVED" && <Badge value={certainty} />}
      </SiteLine>
    ))}
  </ul>
);
