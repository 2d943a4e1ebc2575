// A worker, since highlighting a long file takes a second.
import { common, createLowlight } from "lowlight";
import type { Token } from "./source/tokens.js";

const lowlight = createLowlight(common);
type Node = ReturnType<typeof lowlight.highlight>["children"][number];

addEventListener("message", ({ data: { text, extension } }: MessageEvent<{ text: string; extension: string }>) => {
  if (!lowlight.registered(extension)) return postMessage([]);
  const lines: Token[][] = [[]];
  const walk = (node: Node, classes: string): void => {
    if (node.type === "element")
      for (const child of node.children) walk(child, [node.properties.className].flat().join(" "));
    if (node.type !== "text") return;
    for (const [index, part] of node.value.split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (part) lines.at(-1)?.push([part, classes]);
    }
  };
  for (const node of lowlight.highlight(extension, text).children) walk(node, "");
  postMessage(lines);
});
