import http from "node:http";
import { agentFile, expect, open, preview, test } from "./studio";

function statusOf(url, headers, method = "GET") {
  return new Promise((resolve, reject) => {
    http
      .request(url, { method, headers }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

test("a foreign Host or Origin is refused everywhere but the health check", async ({ studio }) => {
  const { url } = studio;
  const { port } = new URL(url);
  for (const path of ["/", "/agents", "/icon.svg", "/_next/static/none.js"]) {
    expect(await statusOf(url + path, { host: `rebound.example:${port}` })).toBe(403);
    expect(await statusOf(url + path, { origin: "https://other.example" }, "POST")).toBe(403);
  }
  expect(await statusOf(url, { origin: "null" })).toBe(403);
  expect(await statusOf(url, { origin: "http://127.0.0.1:1" })).toBe(403);
  expect(await statusOf(url, { host: "rebound.example", "x-forwarded-host": "localhost" })).toBe(
    403,
  );
  expect(await statusOf(url, { origin: url })).toBe(200);
  expect(await statusOf(url, { host: `localhost:${port}` })).toBe(200);
  expect(await statusOf(`${url}/api/health`, { host: "balancer.example" })).toBe(200);
});

test("markup in a definition stays text, and loads nothing", async ({ page, studio }) => {
  const prompt = [
    "<script>document.title = 'ran'</script>",
    "<img src=x onerror=\"document.title = 'ran'\">",
    "[press me](javascript:document.title='ran')",
    "![a chart](http://127.0.0.1:1/pixel.png)",
    "Open D:\\new\\table.csv for {customer}.",
  ].join("\n\n");
  await studio.seed({ "odd.md": agentFile("odd", { prompt }).replace("Audits", "<i>Audits</i>") });
  await open(page, "/agents/odd");
  await expect(preview(page)).toContainText("<script>document.title = 'ran'</script>");
  await expect(preview(page)).toContainText("<i>Audits</i>");
  await expect(preview(page)).toContainText("Open D:\\new\\table.csv for {customer}.");
  await expect(preview(page).locator("script, img, i, a[href]")).toHaveCount(0);
  await preview(page).getByText("press me").click();
  await expect(page).toHaveTitle("odd · Muster");
});
