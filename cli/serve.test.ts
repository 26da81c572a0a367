import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { finished, project, standInForWebBuild } from "@/test/cli";

// The browser tests start the real build. This stands in for it, banner included.
const webServer = (status: number) => `
  import http from "node:http";
  console.log("Next.js");
  http
    .createServer((_, response) => response.writeHead(${status}).end(process.env.MUSTER_DATA))
    .listen(Number(process.env.PORT), process.env.HOSTNAME);`;

describe("muster serve", () => {
  it("migrates, and prints only its address once it is healthy", async () => {
    standInForWebBuild(webServer(200));
    const { start, at } = project();
    const child = start(["serve", "--port", "0", "--data", "studio", "--json"]);
    onTestFinished(() => void child.kill());

    const { url } = JSON.parse(String(await once(child.stdout, "data")));
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(await (await fetch(`${url}/api/health`)).text()).toBe(at("studio"));
    expect(fs.existsSync(at("studio/muster.db"))).toBe(true);
  });

  it("prints a setup code with --url, and none without", async () => {
    standInForWebBuild(webServer(200));
    const { start } = project();
    async function printed(...args: string[]): Promise<string> {
      const child = start(["serve", "--port", "0", ...args]);
      onTestFinished(() => void child.kill());
      return String(await once(child.stdout, "data"));
    }
    expect(await printed("--url", "https://studio.example")).toMatch(
      /open https:\/\/studio\.example\/setup and enter the code \w{5}(-\w{5}){3}\n/,
    );
    expect(JSON.parse(await printed("--json"))).toMatchObject({ isTeam: false, setupCode: null });
  });

  it("stops when the studio starts but is not healthy", async () => {
    standInForWebBuild(webServer(500));
    const { status, stderr } = await finished(project().start(["serve", "--port", "0"]));
    expect([status, stderr]).toEqual([2, expect.stringContaining("health check with 500")]);
  });

  it("says that the port is in use", async () => {
    standInForWebBuild(webServer(200));
    const other = net.createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const { port } = other.address() as net.AddressInfo;
    const { status, stderr } = await project().alone.run("serve", "--port", String(port));
    expect([status, stderr]).toEqual([2, expect.stringContaining(`Port ${port} is in use`)]);
  });

  it("says that the database is damaged", async () => {
    standInForWebBuild(webServer(200));
    const { alone } = project({ "studio/muster.db": "These are only words. ".repeat(50) });
    const { status, stderr } = await alone.run("serve", "--port", "0", "--data", "studio");
    expect([status, stderr]).toEqual([2, expect.stringContaining("damaged")]);
  });

  it.each([
    [[], "npm run build"],
    [["--url", "studio.example"], "http or https"],
    [["--port", "70000"], "whole number"],
  ])("without a build, refuses %j and says why", async (args, cause) => {
    const { status, stderr } = await project().alone.run("serve", ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});
