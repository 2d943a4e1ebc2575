export interface ExampleOperation {
  title: string;
  query: string;
}

/** Operations that GraphiQL opens with. Each runs as it stands when one repository is indexed. */
export const EXAMPLE_OPERATIONS: ExampleOperation[] = [
  {
    title: "Tree",
    query: `# What is in the repository? With several indexed, add repo: "NAME".
query Tree {
  tree {
    describes { repo commit dirty }
    entries { nodes { path files summary names } totalCount }
  }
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
    query: `# Which folders import which, and what is tangled or unused?
query Structure {
  dependencies { dependencies { nodes { from to imports } } mermaid }
  cycles { cycles { nodes { paths } } }
  unused { symbols { nodes { qualifiedName path startLine } } }
}`,
  },
];
