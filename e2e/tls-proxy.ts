import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import https from "node:https";

export const hasOpenssl = spawnSync("openssl", ["version"]).status === 0;

/** A reverse proxy on loopback that ends TLS. It says nothing of the scheme, and may not of the Host. */
export async function startTlsProxy({ keyFile, passesHost, upstream }) {
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=studio.test".split(" ");
  const cert = execFileSync("openssl", [...request, "-keyout", keyFile], { stdio: "pipe" });
  const server = https.createServer({ cert, key: fs.readFileSync(keyFile) }, (asked, answer) => {
    const { hostname, port, host } = new URL(upstream());
    const headers = {
      ...asked.headers,
      host: passesHost ? asked.headers.host : host,
      "x-forwarded-for": asked.socket.remoteAddress,
    };
    const passed = http.request(
      { hostname, port, path: asked.url, method: asked.method, headers },
      (got) => {
        answer.writeHead(got.statusCode, got.headers);
        got.pipe(answer);
      },
    );
    passed.on("error", () => answer.destroy());
    answer.on("close", () => passed.destroy());
    asked.pipe(passed);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
