export const PAGE_STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --raised: #f6f8fa; --text: #1f2328; --faint: #59636e; --rule: #d1d9e0; --line: #8c959f; --link: #0969da;
  --good: #1a7f37; --warning: #9a6700;
  --changed: #0969da; --changed-fill: #ddf4ff; --broken: #cf222e; --broken-fill: #ffebe9;
  --dependent: #818b98; --dependent-fill: #fff; --test: #1a7f37; --test-fill: #dafbe1; --group: #818b98; --group-fill: #eff2f5;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --raised: #151b23; --text: #f0f6fc; --faint: #9198a1; --rule: #3d444d; --line: #656c76; --link: #4493f8;
    --good: #3fb950; --warning: #d29922;
    --changed: #4493f8; --changed-fill: #12294a; --broken: #f85149; --broken-fill: #42191c;
    --dependent: #818b98; --dependent-fill: #0d1117; --test: #3fb950; --test-fill: #12301d; --group: #818b98; --group-fill: #212830;
  }
}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 24px; max-width: 1400px; background: var(--page); color: var(--text); font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 26px; }
h3 { margin: 0 0 8px; font-size: 15px; }
p { margin: 4px 0; }
ul { margin: 8px 0; padding-left: 20px; }
li { margin: 3px 0; }
a { color: var(--link); }
code, pre, .place { font: 12.5px/1.5 ui-monospace, monospace; }
pre { margin: 4px 0 10px; padding: 8px 10px; background: var(--raised); border: 1px solid var(--rule); border-radius: 6px; white-space: pre-wrap; }
button { padding: 0; border: 0; background: none; color: var(--link); font: inherit; cursor: pointer; text-align: left; }
button:hover { text-decoration: underline; }
.faint, span.place { color: var(--faint); }
.NONE, .LOW { color: var(--good); }
.MEDIUM, .UNKNOWN, .public { color: var(--warning); }
.HIGH { color: var(--broken); }
.impact { display: grid; grid-template-columns: minmax(0, 1fr) 340px; margin: 16px 0; border: 1px solid var(--rule); border-radius: 8px; overflow: hidden; }
#graph { height: 560px; background: var(--raised); }
#graph.small { height: 300px; }
#detail { padding: 16px; border-left: 1px solid var(--rule); overflow: auto; height: 0; min-height: 100%; }
#detail .place { display: block; margin-top: 12px; }
.legend { grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: 4px 16px; padding: 8px 16px; border-top: 1px solid var(--rule); color: var(--faint); }
.legend i { display: inline-block; width: 18px; height: 11px; margin-right: 6px; border: 1.5px solid var(--stroke); border-radius: 3px; background: var(--fill); }
#fit { margin-left: auto; }
body > details { padding: 10px 0; border-top: 1px solid var(--rule); }
body > details > summary { font-size: 16px; font-weight: 600; }
details details { margin: 6px 0 0 20px; }
summary { cursor: pointer; }
@media (max-width: 800px) {
  .impact { grid-template-columns: minmax(0, 1fr); }
  #detail { height: auto; min-height: 0; border-left: 0; border-top: 1px solid var(--rule); }
}
`;
