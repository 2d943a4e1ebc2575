/** Whether tree-sitter's native library loads on this system. Without it, every grammar runs as WebAssembly. */
export const hasNativeParser = (): Promise<boolean> =>
  import("tree-sitter").then(
    () => true,
    () => false,
  );
