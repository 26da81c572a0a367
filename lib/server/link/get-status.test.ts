import { once } from "node:events";
import net from "node:net";
import { expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { repository } from "@/test/linked";
import { agentText, must, owner, scratchFolder, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { installedFile } from "../install/installed-file";
import { recordInstallations } from "../install/record-installations";
import { saveTarget } from "../target/save-target";
import { getStatus } from "./get-status";
import { listDrift } from "./list-drift";

studioForEachTest();

it("reports a gateway that hangs up, and still gives the folders", async () => {
  vi.stubEnv("HOME", scratchFolder());
  const server = net.createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => {
    server.close();
    vi.unstubAllEnvs();
  });
  await once(server, "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  const address = `ws://127.0.0.1:${port}`;
  const gateway = must(await saveTarget(owner, { name: "claw", kind: "gateway", address }));
  await (await repository({ "agents/tides.md": agentText("tides") })).link();
  const files = [installedFile({ path: "tides/AGENTS.md", text: "Tides.", encoding: "utf-8" })];
  await recordInstallations(db(), owner, gateway, [
    {
      design: await db().design.findFirstOrThrow(),
      edition: { versionId: null, contentHash: "" },
      deliveries: [{ format: "openclaw", files }],
    },
  ]);

  expect(must(await getStatus(owner, {})).targets).toMatchObject([
    { target: { name: "claw" }, files: [], error: { code: "unavailable" } },
    { files: [{ state: "in_step" }], error: null },
  ]);
  const asked = vi.fn();
  server.on("connection", asked);
  expect(must(await listDrift(owner, {}))).toMatchObject([{ files: 1, drifted: 0 }]);
  expect(asked).not.toHaveBeenCalled();
});
