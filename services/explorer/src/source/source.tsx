import { type MouseEvent, memo, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { type Token, useTokens } from "./tokens.js";

const BLOCK = 100;
/** As the style sheet has it. */
const LINE_HEIGHT = 20;
const LINES_ABOVE = 5;
const MAX_CLICKABLE = 2000;
const WORD = /([\p{L}_$][\p{L}\p{N}_$]*)/u;

function wordsOf(tokens: readonly Token[]): ReactNode[] {
  let column = 1;
  return tokens.flatMap(([text, classes]) => {
    const isProse = column > MAX_CLICKABLE || /comment|keyword/.test(classes);
    return (isProse ? [text] : text.split(WORD)).map((part, index) => {
      const at = column;
      column += part.length;
      const isWord = index % 2 === 1;
      return (
        part &&
        (isWord || classes ? (
          <span key={at} className={classes || undefined} data-column={isWord ? at : undefined}>
            {part}
          </span>
        ) : (
          part
        ))
      );
    });
  });
}

interface BlockProps {
  lines: readonly string[];
  tokens: readonly Token[][];
  start: number;
}

/** Far from the screen, a block is one plain text. That keeps a long file light, and the browser's own search working. */
const Block = memo(({ lines, tokens, start }: BlockProps): ReactNode => {
  const element = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const root = element.current?.closest(".source");
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)?.isIntersecting ?? false), {
      root,
      rootMargin: "1000px",
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const own = lines.slice(start, start + BLOCK);
  return (
    <div ref={element} className={isNear ? undefined : "far"} style={{ height: own.length * LINE_HEIGHT }}>
      {isNear
        ? own.map((text, index) => {
            const line = start + index + 1;
            return (
              <div key={line} data-line={line}>
                <span className="number" data-number={line} />
                {wordsOf(tokens[line - 1] ?? [[text, ""]])}
              </div>
            );
          })
        : own.join("\n")}
    </div>
  );
});

interface SourceProps {
  text: string;
  path: string;
  /** The line to mark and to scroll to. */
  line: number | undefined;
  onName(line: number, column: number): void;
}

export function Source({ text, path, line, onName }: SourceProps): ReactNode {
  const lines = useMemo(() => text.replace(/\r?\n$/, "").split(text.includes("\n") ? /\r?\n/ : "\r"), [text]);
  const tokens = useTokens(lines, path);
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => {
    const box = scroller.current;
    const top = ((line ?? 1) - 1) * LINE_HEIGHT;
    if (box && (top < box.scrollTop || top > box.scrollTop + box.clientHeight - 2 * LINE_HEIGHT))
      box.scrollTop = top - LINES_ABOVE * LINE_HEIGHT;
  }, [line]);

  function click({ target }: MouseEvent): void {
    if (!(target instanceof HTMLElement) || getSelection()?.isCollapsed === false) return;
    const { column, number } = target.dataset;
    if (number) navigate(`${location.pathname}${location.search}#L${number}`);
    else if (column) onName(Number(target.parentElement?.dataset.line), Number(column));
  }
  const starts = Array.from({ length: Math.ceil(lines.length / BLOCK) }, (_, index) => index * BLOCK);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: The outline and the search box lead to every symbol by keyboard.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A region that scrolls must take the focus.
    <section ref={scroller} className="source" aria-label="Source" tabIndex={0} onClick={click}>
      <div className="sheet">
        {line && line <= lines.length && <div className="marked" style={{ top: (line - 1) * LINE_HEIGHT }} />}
        {starts.map((start) => (
          <Block key={start} lines={lines} tokens={tokens} start={start} />
        ))}
      </div>
    </section>
  );
}
