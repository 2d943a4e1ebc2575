import { append } from "@codereach/model";

/** The strongly connected components of a directed graph, by Kosaraju's two passes and without recursion. */
export function componentsOf(successors: ReadonlyMap<string, readonly string[]>): string[][] {
  const finished: string[] = [];
  const predecessors = new Map<string, string[]>();
  const visited = new Set<string>();
  for (const root of successors.keys()) {
    const stack = visited.has(root) ? [] : [{ node: root, next: 0 }];
    visited.add(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const successor = successors.get(top.node)?.[top.next++];
      if (successor === undefined) {
        finished.push(top.node);
        stack.pop();
        continue;
      }
      append(predecessors, successor, top.node);
      if (!visited.has(successor)) stack.push({ node: successor, next: 0 });
      visited.add(successor);
    }
  }

  const components: string[][] = [];
  for (const root of finished.reverse()) {
    if (!visited.delete(root)) continue;
    const component = [root];
    for (const node of component) {
      for (const predecessor of predecessors.get(node) ?? [])
        if (visited.delete(predecessor)) component.push(predecessor);
    }
    components.push(component);
  }
  return components;
}
