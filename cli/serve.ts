import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fail, ok, type Result } from "@/lib/result";
import { issueSetupCode } from "@/lib/server/account/setup-code";
import { type StudioMode, setStudioMode } from "@/lib/server/account/studio-mode";
import { dropBuildKey } from "@/lib/server/actor/drop-build-key";
import { stampPeers } from "@/lib/server/actor/stamp-peers";
import { hasAccounts } from "@/lib/server/database/has-accounts";
import { openStudio } from "@/lib/server/database/open-studio";
import { systemCodeOf } from "@/lib/server/disk/disk-failure";
import { rememberAddress } from "@/lib/server/mcp/studio-address";
import { MIGRATIONS, WEB_SERVER } from "./built-files";
import { dataFolder, type StudioOptions } from "./data-folder";
import { ignoreHangUps, withoutBanner } from "./next-noise";
import { type Line, toned } from "./output/line";
import { EXIT, failureReport, type Report } from "./output/report";
import { reachOf } from "./reach";

const START_LIMIT_MS = 60_000;
const POLL_MS = 15;

interface Options extends StudioOptions {
  port: number;
  host: string;
  url?: string;
}

interface Started extends StudioMode {
  url: string;
  /** Null unless the studio has a team but no owner yet. */
  setupCode: string | null;
}

/** Reports once the studio is ready, and leaves it running. */
export async function serve(options: Options): Promise<Report> {
  const data = dataFolder(options);
  const started = await start(data, options);
  if (!started.ok) return failureReport(started.error);
  const { url, publicUrl, isTeam } = started.value;
  rememberAddress(publicUrl ?? url);
  return {
    status: EXIT.fine,
    json: { ...started.value, data },
    lines: () => [
      ["Muster is running at ", toned("cyan", url)],
      ...(publicUrl && publicUrl !== url
        ? [["Others reach it at ", toned("cyan", publicUrl)]]
        : []),
      ...(isTeam ? teamLines(started.value) : []),
      [toned("dim", `Its data is in ${data}. Press Ctrl+C to stop it.`)],
    ],
  };
}

function teamLines({ url, publicUrl, setupCode }: Started): Line[] {
  const address = publicUrl ?? url;
  const entrance = setupCode
    ? [`To become its owner, open ${address}/setup and enter the code `, toned("bold", setupCode)]
    : ["It has accounts, so everyone signs in."];
  const warning = "Without https, passwords cross a network as plain text. See docs/teamwork.md.";
  return address.startsWith("https:") ? [entrance] : [entrance, [toned("yellow", warning)]];
}

async function start(data: string, options: Options): Promise<Result<Started>> {
  const reach = reachOf(options);
  if (!reach.ok) return reach;
  const { bind, local, publicUrl, isOpenToOthers } = reach.value;
  if (!fs.existsSync(WEB_SERVER)) {
    return fail("unavailable", "The studio has not been built.", "Run `npm run build` first.");
  }
  const port = await freePort(bind, options.port);
  if (!port.ok) return port;
  const opened = openStudio(data, MIGRATIONS);
  if (!opened.ok) return opened;

  // Accounts keep the door shut without --url too: a reverse proxy may still point at this port.
  const hasOwner = hasAccounts();
  const mode = { isTeam: isOpenToOthers || hasOwner, publicUrl };
  const setupCode = mode.isTeam && !hasOwner ? issueSetupCode() : null;
  setStudioMode(mode);
  if (mode.isTeam) stampPeers();
  dropBuildKey();
  ignoreHangUps();

  process.env.MUSTER_STARTED_IN = process.cwd();
  process.env.HOSTNAME = bind;
  process.env.PORT = String(port.value);
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  const url = `http://${local}:${port.value}`;
  const healthy = await withoutBanner(async () => {
    await import(WEB_SERVER.href);
    return untilHealthy(url);
  });
  return healthy.ok ? ok({ url, ...mode, setupCode }) : healthy;
}

/** Tries the port before Next does, which would answer with a stack trace. 0 picks a free one. */
function freePort(host: string, port: number): Promise<Result<number>> {
  return new Promise((resolve) => {
    const probe = net.createServer((socket) => socket.destroy());
    probe.once("error", (error) => {
      const code = systemCodeOf(error);
      const message =
        code === "EADDRINUSE"
          ? `Port ${port} is in use, perhaps by another Muster.`
          : `Port ${port} cannot be opened on ${host} (${code}).`;
      resolve(fail("unavailable", message, "Choose another with --port, or 0 for any free one."));
    });
    probe.listen(port, host, () => {
      const address = probe.address();
      probe.close(() => resolve(ok(address && typeof address === "object" ? address.port : port)));
    });
  });
}

async function untilHealthy(url: string): Promise<Result<string>> {
  const signal = AbortSignal.timeout(START_LIMIT_MS);
  while (!signal.aborted) {
    const status = await statusAt(`${url}/api/health`, signal);
    if (status === 200) return ok(url);
    if (status !== undefined) return unhealthy(`answered its health check with ${status}`);
    await sleep(POLL_MS);
  }
  return unhealthy(`did not answer within ${START_LIMIT_MS / 1000} seconds`);
}

function statusAt(url: string, signal: AbortSignal): Promise<number | undefined> {
  return new Promise((resolve) => {
    http
      .get(url, { agent: false, signal }, (response) => resolve(response.resume().statusCode))
      .on("error", () => resolve(undefined));
  });
}

function unhealthy(what: string): Result<never> {
  const remedy = "Read the errors above, and run `npm run build` if the build is incomplete.";
  return fail("unavailable", `The studio ${what}.`, remedy);
}
