import { once } from "node:events";
import net, { type AddressInfo } from "node:net";
import path from "node:path";
import { installOpenclaw } from "./install-hosts";
import { type HostProcess, type Sandbox, writeFile } from "./sandbox";
import { waitFor } from "./wait-for";

export const PATIENCE_MS = 300_000;
export const TOKEN = "a-token-for-the-test-gateway";

const QUIET = {
  OPENCLAW_NO_AUTO_UPDATE: "1",
  OPENCLAW_DISABLE_BONJOUR: "1",
  OPENCLAW_NO_RESPAWN: "1",
  OPENCLAW_SKIP_CHANNELS: "1",
  OPENCLAW_SKIP_CRON: "1",
  OPENCLAW_EXEC_SHELL_SNAPSHOT: "0",
};

export interface RealGateway {
  address: string;
  start(): Promise<void>;
  kill(): Promise<void>;
}

/** A gateway on loopback, in the sandbox's home and with its mock for a model. */
export async function realGateway(sandbox: Sandbox, limitMs: number): Promise<RealGateway> {
  const { node, script } = await installOpenclaw();
  const port = await freePort();
  writeFile(
    path.join(sandbox.home, ".openclaw/openclaw.json"),
    JSON.stringify(configFor(sandbox, port)),
  );
  let running: HostProcess | undefined;
  return {
    address: `ws://127.0.0.1:${port}`,
    async start() {
      const env = { ...QUIET, PATH: `${path.dirname(node)}:/usr/bin:/bin` };
      running = sandbox.start(node, [script, "gateway", "run"], env, limitMs);
      const { output } = running;
      await waitFor(
        () => output().includes("[gateway] ready"),
        "OpenClaw to start",
        PATIENCE_MS,
      ).catch((cause) => {
        throw new Error(`OpenClaw did not start: ${output()}`, { cause });
      });
    },
    async kill() {
      running?.kill();
      await running?.finished;
    },
  };
}

function configFor({ home, modelUrl }: Sandbox, port: number): object {
  const models = [{ id: "m1", name: "m1", contextWindow: 200_000 }];
  const mock = { baseUrl: `${modelUrl}/v1`, apiKey: "dummy", api: "openai-completions", models };
  return {
    gateway: { mode: "local", bind: "loopback", port, auth: { mode: "token", token: TOKEN } },
    logging: { file: path.join(home, "openclaw.log") },
    update: { checkOnStart: false },
    telemetry: { enabled: false },
    memory: { search: { enabled: false } },
    models: { catalogRefresh: { enabled: false }, providers: { mock } },
    agents: { defaults: { model: { primary: "mock/m1" }, heartbeat: { every: "0m" } } },
  };
}

async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
