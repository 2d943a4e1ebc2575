const about = (field: string, selection: string, more = ""): string =>
  `query ($target: String!, $repo: String) {
    answer: ${field}(target: $target, repo: $repo${more}) { caveats { code } ${selection} }
  }`;

/** Each takes `target` and `repo`, and selects what the command of its name prints. */
export const QUERIES = {
  symbol: about("symbol", "target { id kind signature source { text } }"),
  callers: about(
    "callers",
    "list: uses(first: 100) { totalCount totalIsExact nodes { certainty from { id } site { path line text } } }",
  ),
  impact: about(
    "impact",
    `list: dependents(first: 100) {
      totalCount totalIsExact nodes { symbol { id } depth certainty sites(first: 3) { nodes { path line text } } }
    }`,
    ", depth: 3",
  ),
};

/** Its `target` is a request in plain words. */
export const ASK = `query ($target: String!, $repo: String) {
  answer: ask(request: $target, repo: $repo) { caveats { code } text }
}`;
