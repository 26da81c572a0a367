import fs from "node:fs";
import path from "node:path";

const folder = path.resolve(
  process.env.MUSTER_CORPUS ?? path.join(import.meta.dirname, "../../shared/corpus"),
);

/** The folder of real public definitions, or null on a machine without it. */
export const corpus = fs.existsSync(folder) ? folder : null;

if (!corpus)
  console.warn("No corpus found, so its tests are skipped. Set MUSTER_CORPUS to run them.");

/** Every file under one of the corpus's folders, with its path from the corpus's root. */
export function corpusFiles(subfolder: string) {
  if (!corpus) return [];
  return fs
    .readdirSync(path.join(corpus, subfolder), { recursive: true, encoding: "utf8" })
    .map((name) => path.posix.join(subfolder, name.replaceAll("\\", "/")))
    .filter((name) => fs.statSync(path.join(corpus, name)).isFile())
    .sort()
    .map((name) => ({
      path: name,
      bytes: new Uint8Array(fs.readFileSync(path.join(corpus, name))),
    }));
}
