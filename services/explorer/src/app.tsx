import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { type Address, useAddress, withParameters } from "./address.js";
import { GatewayError, queryClient, storedToken, storeToken } from "./gateway.js";
import { SearchBox } from "./parts/search-box.js";
import { FileView } from "./views/file.js";
import { Home } from "./views/home.js";
import { Impact } from "./views/impact.js";
import { Repository } from "./views/repository.js";
import { Review } from "./views/review.js";
import { Search } from "./views/search.js";
import { SignIn } from "./views/sign-in.js";

function viewOf({ view, repo, rev, path }: Address): ReactNode {
  if (view === "") return <Home />;
  if (view === "search") return <Search />;
  if (view === "impact") return <Impact />;
  if (view === "review") return <Review />;
  if (!repo) return <Home />;
  return path ? (
    <FileView key={`${repo} ${rev} ${path}`} at={{ repo, rev }} path={path} />
  ) : (
    <Repository at={{ repo, rev }} />
  );
}

type Access = "open" | "needs token" | "refused";

export function App({ needsToken }: { needsToken: boolean }): ReactNode {
  const address = useAddress();
  const [access, setAccess] = useState<Access>(needsToken && !storedToken() ? "needs token" : "open");
  const { repo, rev, path, view } = address;

  useEffect(
    () =>
      queryClient.getQueryCache().subscribe(({ query: { state } }) => {
        if (state.error instanceof GatewayError && state.error.code === "UNAUTHENTICATED") setAccess("refused");
      }),
    [],
  );
  useEffect(() => {
    if (access === "refused") storeToken(null);
  }, [access]);
  useEffect(() => {
    document.title = [path ?? (view !== "r" && view), repo, "codereach"].filter(Boolean).join(" · ");
  }, [path, view, repo]);

  if (access !== "open") return <SignIn wasRefused={access === "refused"} onToken={() => setAccess("open")} />;
  const signOut = (): void => {
    storeToken(null);
    setAccess(needsToken ? "needs token" : "open");
  };
  return (
    <>
      <header className="top">
        <Link href="/" className="brand">
          codereach
        </Link>
        <SearchBox key={`${repo} ${address.parameter("q")} ${address.parameter("all")}`} />
        <nav aria-label="Views">
          <Link href={withParameters("/impact", { repo, rev })}>Impact</Link>
          <Link href={withParameters("/review", { repo })}>Review</Link>
          <a href="/graphql">GraphiQL</a>
          {storedToken() && (
            <button type="button" className="link" onClick={signOut}>
              Sign out
            </button>
          )}
        </nav>
      </header>
      <main className={path ? "wide" : undefined}>{viewOf(address)}</main>
    </>
  );
}
