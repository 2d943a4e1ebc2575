import { type ReactNode, useEffect, useRef } from "react";
import { navigate } from "wouter/use-browser-location";
import { useAddress, withParameters } from "../address.js";

/** The arrow keys move between the box and the results below it, and a slash comes back to the box. */
function moveFocus(event: KeyboardEvent, box: HTMLInputElement): void {
  if (event.key === "/" && !(event.target instanceof HTMLInputElement) && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    box.focus();
    box.select();
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = step ? [box, ...document.querySelectorAll<HTMLElement>(".results a")] : [];
  const at = stops.indexOf(event.target as HTMLElement);
  if (!step || at < 0) return;
  event.preventDefault();
  stops[at + step]?.focus();
}

export function SearchBox(): ReactNode {
  const { repo, rev, view, parameter } = useAddress();
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => void (box.current && moveFocus(event, box.current));
    if (view === "search") box.current?.focus();
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, [view]);
  const submit = (data: FormData): void =>
    navigate(
      withParameters("/search", { q: String(data.get("q")).trim(), repo, rev, all: data.get("all")?.toString() }),
    );
  return (
    <search>
      <form action={submit}>
        <input
          ref={box}
          type="search"
          name="q"
          aria-label="Search"
          defaultValue={parameter("q")}
          placeholder="A name, some text, a route or a question. Press / to search."
          spellCheck={false}
          autoComplete="off"
          required
        />
        {repo && (
          <select name="all" aria-label="Where to search" defaultValue={parameter("all") ?? ""}>
            <option value="">in {repo}</option>
            <option value="1">in all repositories</option>
          </select>
        )}
        <button type="submit">Search</button>
      </form>
    </search>
  );
}
