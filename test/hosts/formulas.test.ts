import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { encodeFile } from "@/lib/formats/encoding";
import { isTeamFormat } from "@/lib/formats/format-id";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { addValuer, DCF } from "../behaviour";
import { project } from "../cli";
import { deskTeam } from "../desk-team";
import { importFiles, studioForEachTest } from "../studio";
import { FORMULA_HOSTS } from "./formula-hosts";
import type { MockAnswer, MockModel } from "./mock-model";
import { inSandbox } from "./sandbox";
import { waitFor } from "./wait-for";

const PROMPT = "You read tide tables.";
const INPUT = {
  cash_flows: [100, 110, 121],
  discount_rate: 0.1,
  terminal_growth: 0.02,
  net_debt: 200,
};
const MOST_TRIES = 20;
const ENTERPRISE_VALUE = "1431.81";

studioForEachTest();

it.each(FORMULA_HOSTS)(
  "an agent exported as $format gets its number from the formula",
  async (host) => {
    await addValuer();
    const checker = { prompt: PROMPT, tools: { allow: [DCF] } };
    const team = deskTeam({ checker });
    const { files } = createTeamContent(team, "muster");
    await importFiles(files.map((file) => ({ path: file.path, bytes: encodeFile(file) })));

    const ofAgent: string[] = [];
    let offered: string | undefined;
    let isDone = false;
    let tries = 0;
    const model: MockModel = async (url, body) => {
      if (!host.isModelCall(url)) return null;
      const request = JSON.stringify(body);
      if (request.includes(PROMPT)) return asAgent(request);
      // Its agents run beside the main session, which would otherwise end before them.
      if (host.format === "codex" && tries > 0) await waitFor(() => isDone, "the agent");
      return (
        (!isDone && host.delegate && (await mayTry()) && host.delegate()) || host.finish(false)
      );
    };

    async function asAgent(request: string): Promise<MockAnswer> {
      ofAgent.push(request);
      if (offered === undefined) {
        offered = namesIn(request).find((name) => host.tool.test(name));
        if (offered) return host.call(offered, INPUT);
        if (host.search && (await mayTry())) return host.search();
      }
      isDone = true;
      return host.finish(true);
    }

    /** Some hosts do not wait for their servers to start, and the mock is quicker than any model. */
    async function mayTry(): Promise<boolean> {
      if (tries++ > 0) await sleep(1000);
      return tries <= MOST_TRIES;
    }

    const output = await inSandbox(model, async (sandbox) => {
      const name = isTeamFormat(host.format) ? "refund-desk" : "tides";
      const exported = await project().json(
        ...["export", name, "--draft", "--to", host.format, "--allow-wider"],
        ...["--out", sandbox.project, "--data", process.env.MUSTER_DATA ?? ""],
      );
      expect(exported.errors).toEqual([]);
      return host.run(sandbox);
    });

    const [first = "", next] = ofAgent.slice(-2);
    expect(offered, `${namesIn(first)}\n${output}`).toBeDefined();
    expect(first).not.toContain(ENTERPRISE_VALUE);
    expect(first).not.toMatch(/save.draft/);
    expect(next, output).toContain(ENTERPRISE_VALUE);
  },
);

function namesIn(request: string): string[] {
  return Array.from(request.matchAll(/"name":"([\w-]+)"/g), ([, name = ""]) => name);
}
