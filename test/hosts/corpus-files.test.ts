import path from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { contentOf, readContent } from "@/lib/formats/agent-content";
import { FORMATS } from "@/lib/formats/formats";
import { checkContent } from "@/lib/rules/check";
import { corpus, corpusFiles } from "../corpus";
import { type Comparison, compareWithModel, decode } from "./compare-with-model";
import { flatten } from "./flatten";
import { REAL_HOSTS } from "./real-hosts";

describe.skipIf(!corpus).each(Object.values(REAL_HOSTS))("the corpus's files for $id", (host) => {
  const files = corpusFiles(host.id).map((file, index) => ({
    ...file,
    path: `${FORMATS[host.id].folder}/${index}-${path.basename(file.path)}`,
  }));
  let comparison: Comparison;

  beforeAll(async () => {
    comparison = await compareWithModel(host, files);
  });

  it("are read by the host as the model predicts", () => {
    expect(comparison.agents.size).toBeGreaterThan(0);
    expect(comparison.seen).toEqual(comparison.predicted);
  });

  it("have no error where the host runs them as their authors meant", () => {
    const errors = files.flatMap((file) => {
      const seen = comparison.agents.get(file.path);
      const content = contentOf(decode(file), host.id);
      const meant = readContent(content).agent.description;
      if (!seen || flatten(seen.description) !== flatten(meant)) return [];
      return checkContent(content)
        .filter(({ severity }) => severity === "error")
        .map(({ rule, message }) => `${file.path} ${rule}: ${message}`);
    });
    expect(errors).toEqual([]);
  });
});
