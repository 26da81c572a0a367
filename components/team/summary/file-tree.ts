/** Paths as an indented tree, each folder named once. */
export function fileTree(paths: readonly string[]): string {
  let open: string[] = [];
  return paths
    .toSorted()
    .flatMap((path) => {
      const segments = path.split(/(?<=\/)/);
      const shared = segments.findIndex((segment, depth) => segment !== open[depth]);
      open = segments;
      return segments.map((segment, depth) => "  ".repeat(depth) + segment).slice(shared);
    })
    .join("\n");
}
