import fs from "node:fs";
import path from "node:path";
import { bundledPackages } from "./bundled-packages.mjs";
import { ROOT } from "./run.mjs";

const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices)/i;
const HEADING = "Muster's build holds code and fonts from these packages, under these terms.";
const RULE = "=".repeat(80);

function noticesIn(folder) {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map(({ name }) => fs.readFileSync(path.join(folder, name), "utf8"))
    .map((text) => text.replaceAll("\r\n", "\n").trim());
}

function noticesOf({ folder, manifest: { name, version, license, author, repository } }) {
  const texts = noticesIn(folder);
  const stated = [
    `Published with no licence file, under the standard terms of ${license}.`,
    author && `Author: ${author.name ?? author}`,
    repository && `Source: ${repository.url ?? repository}`,
  ];
  if (texts.length === 0) texts.push(stated.filter(Boolean).join("\n"));
  return texts.map((text) => ({ text, holder: `${name} ${version}` }));
}

/** Next carries copies of other packages, and its tracing leaves their licences behind. */
function noticesWithinNext() {
  const compiled = path.join(ROOT, "node_modules/next/dist/compiled");
  const folders = fs
    .readdirSync(compiled, { recursive: true })
    .filter((file) => NOTICE_FILE.test(path.basename(file)))
    .map((file) => path.dirname(file));
  return [...new Set(folders)].flatMap((name) =>
    noticesIn(path.join(compiled, name)).map((text) => ({ text, holder: `${name} (within next)` })),
  );
}

/** Writes each licence of what the build holds once, under the names of the packages that use it. */
export function writeNotices(file) {
  const holders = new Map();
  for (const { text, holder } of [
    ...bundledPackages().flatMap(noticesOf),
    ...noticesWithinNext(),
  ]) {
    holders.set(text, new Set(holders.get(text)).add(holder));
  }
  const sections = [...holders].map(([text, names]) =>
    [RULE, ...[...names].sort(), RULE, "", text].join("\n"),
  );
  fs.writeFileSync(file, `${[HEADING, ...sections.sort()].join("\n\n")}\n`);
}
