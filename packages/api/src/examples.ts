export interface ExampleOperation {
  title: string;
  query: string;
}

/** Operations that GraphiQL opens with. Each runs as it stands, however many repositories are indexed. */
export const EXAMPLE_OPERATIONS: ExampleOperation[] = [
  {
    title: "Repositories",
    query: `# What is indexed? The other examples take one of these names as repo: "NAME".
query Repositories {
  repositories {
    nodes { name freshness commit totals { files symbols languages { name lines } } }
  }
}`,
  },
  {
    title: "Ask",
    query: `# Ask in plain words, and get the cheapest answer that fits a budget of tokens.
query Ask($request: String! = "where are errors logged") {
  ask(request: $request, budget: 1000) { route text tokens }
}`,
  },
  {
    title: "Impact",
    query: `# What breaks if this changes? Give a name, Class.method, path:line or a path.
# A name that is ambiguous or unknown gives candidates.
query Impact($target: String! = "parse") {
  impact(target: $target, depth: 3) {
    target { id signature }
    candidates { id }
    dependents(first: 20) {
      totalCount
      nodes {
        symbol { qualifiedName }
        depth
        certainty
        sites(first: 3) { nodes { path line text } }
      }
      pageInfo { hasNextPage endCursor }
    }
    caveats { code message }
  }
}`,
  },
  {
    title: "Source",
    query: `# Where is it declared, and who calls it?
query Source($target: String! = "parse") {
  symbol(target: $target) {
    target { id doc source { path startLine text } }
    candidates { id }
  }
  callers(target: $target) {
    uses(first: 20) { totalCount nodes { from { qualifiedName } certainty site { path line text } } }
    caveats { code message }
  }
}`,
  },
  {
    title: "Structure",
    query: `# Which services call which, which repositories use which, and what is unused?
query Structure {
  services { links { nodes { from { name } to { name } kind requests } } mermaid }
  repositoryDependencies { dependencies { nodes { from to package } } }
  unused { symbols(first: 20) { nodes { qualifiedName repo path startLine } } }
}`,
  },
];
