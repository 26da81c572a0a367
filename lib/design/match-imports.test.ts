import { expect, it } from "vitest";
import { matchImports } from "./match-imports";

/** From "path name text", with "archived" after it for such a design. */
function identity(spec: string) {
  const [sourcePath = "", name = "", text = "", archived] = spec.split(" ");
  return { sourcePath, name, fingerprints: [text], archived: archived !== undefined };
}

it.each<[string, string[], string[], (string | null)[]]>([
  [
    "by path before text or name",
    ["a/x.md moon new"],
    ["b/y.md moon new", "a/x.md tides old"],
    ["1 by path"],
  ],
  [
    "a moved file by its text",
    ["b/x.md tides one"],
    ["a/x.md tides two", "a/y.md tides one"],
    ["1 by text"],
  ],
  ["by a name that one design has", ["b/x.md tides new"], ["a/x.md tides old"], ["0 by name"]],
  [
    "no name that two designs have",
    ["c/x.md tides new"],
    ["a/x.md tides one", "b/x.md tides two"],
    [null],
  ],
  [
    "no name that two files have",
    ["b/x.md tides one", "c/x.md tides two"],
    ["a/x.md tides old"],
    [null, null],
  ],
  [
    "no design twice",
    ["b/x.md tides old", "a/x.md tides new"],
    ["a/x.md tides old"],
    [null, "0 by path"],
  ],
  ["nothing by a bare file name alone", ["agent.md moon new"], ["agent.md tides old"], [null]],
  [
    "files that share a path, in any order",
    ["x.md tides two", "x.md tides one"],
    ["x.md tides one", "x.md tides two"],
    ["1 by path", "0 by path"],
  ],
  [
    "a shared path by name",
    ["a/x.md moon new"],
    ["a/x.md tides one", "a/x.md moon two"],
    ["1 by path"],
  ],
  [
    "an archived design by path alone",
    ["a/x.md tides new", "c/y.md moon two"],
    ["a/x.md tides one archived", "b/y.md moon two archived"],
    ["0 by path", null],
  ],
])("matches %s", (_, fileSpecs, designSpecs, expected) => {
  const [files, designs] = [fileSpecs.map(identity), designSpecs.map(identity)];
  const matches = matchImports(files, designs);
  const found = files.map((file) => {
    const match = matches.get(file);
    return match ? `${designs.indexOf(match.design)} by ${match.by}` : null;
  });
  expect(found).toEqual(expected);
});
