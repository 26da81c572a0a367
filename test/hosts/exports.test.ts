import { beforeAll, describe, expect, it } from "vitest";
import type { Agent } from "@/lib/agent/agent";
import { readContent } from "@/lib/formats/agent-content";
import { encodeFile } from "@/lib/formats/encoding";
import type { Loss } from "@/lib/formats/format";
import { planExport } from "@/lib/formats/plan-export";
import { corpus } from "../corpus";
import { type Comparison, compareWithModel, grants } from "./compare-with-model";
import { CORPUS_FORMATS, corpusSources, type Source } from "./corpus-sources";
import { BLUEPRINT_SOURCES, OWN_SOURCES } from "./fixtures/sources";
import { flatten } from "./flatten";
import type { RealHost } from "./real-host";
import { REAL_HOSTS } from "./real-hosts";

/** Every host's tools that run a command or create a file. */
const POWERS = {
  Bash: ["Bash", "PowerShell", "bash", "run_shell_command", "exec_command", "shell_command"],
  Write: ["Write", "write", "write_file", "apply_patch"],
};

interface Exported {
  label: string;
  original: Agent;
  losses: Loss[];
  seen: ReturnType<Comparison["agents"]["get"]>;
}

async function exportTo(host: RealHost, all: readonly Source[]) {
  // A file in the host's own format is copied as it is, faults and all.
  const sources = all.filter(({ content }) => content.format !== host.id);
  const { items } = planExport(sources, host.id, { allowWider: true });
  const files = items.map(({ files: [file] }) => ({ path: file.path, bytes: encodeFile(file) }));
  const comparison = await compareWithModel(host, files);
  const exported = sources.map(({ label, content }): Exported => {
    const item = items.find((candidate) => candidate.label === label);
    const seen = item && comparison.agents.get(item.files[0].path);
    return { label, original: readContent(content).agent, losses: item?.losses ?? [], seen };
  });
  return { comparison, exported };
}

function describeExports(title: string, sources: () => Source[]): void {
  describe.each(Object.values(REAL_HOSTS))(`${title}, exported to $id`, (host) => {
    let comparison: Comparison;
    let exported: Exported[];
    const labelsWhere = (isFaulty: (item: Exported) => boolean) =>
      exported.filter(isFaulty).map(({ label }) => label);

    beforeAll(async () => {
      ({ comparison, exported } = await exportTo(host, sources()));
    });

    it("all load and can be called", () => {
      expect(exported).not.toEqual([]);
      expect(labelsWhere(({ seen }) => !seen?.call && !seen?.wasLeftAlone)).toEqual([]);
    });

    it("get the tools that the model predicts", () => {
      expect(comparison.seen).toEqual(comparison.predicted);
    });

    it("keep their descriptions and prompts, unless a loss says otherwise", () => {
      const changed = labelsWhere(({ original, losses, seen }) => {
        const arrives = (field: "description" | "prompt", text = "") =>
          losses.some((loss) => loss.field === field) ||
          flatten(text).includes(flatten(original[field]));
        const hasPrompt = seen?.wasLeftAlone || arrives("prompt", seen?.call?.system);
        return !hasPrompt || !arrives("description", seen?.description);
      });
      expect(changed).toEqual([]);
    });

    it.each(Object.entries(POWERS))("gain %s only where widening is reported", (tool, names) => {
      const has = ({ seen }: Exported) => names.some((name) => seen?.call?.tools.includes(name));
      const widened = exported.filter(has).filter(({ original: { tools }, losses }) => {
        const had = grants({ tools: tools.allow, denied: tools.deny }, tool);
        return !had && !losses.some((loss) => loss.widens);
      });
      expect(exported.some(has)).toBe(true);
      expect(widened.map(({ label }) => label)).toEqual([]);
    });
  });
}

describeExports("our own agents", () => [...OWN_SOURCES, ...BLUEPRINT_SOURCES]);

it("Claude Code loads our Legion files as the model predicts", async () => {
  const { items } = planExport(BLUEPRINT_SOURCES, "legion", { allowWider: true });
  const files = items.map(({ files: [file] }) => ({
    path: `.claude/${file.path}`,
    bytes: encodeFile(file),
  }));
  const { agents, seen, predicted } = await compareWithModel(REAL_HOSTS.claude, files);
  expect(agents.size).toBe(BLUEPRINT_SOURCES.length);
  expect(seen).toEqual(predicted);
});

describe.skipIf(!corpus)("with the corpus", () => {
  describeExports("its agents", () => CORPUS_FORMATS.flatMap(corpusSources));
});
