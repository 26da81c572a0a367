import { spawn } from "node:child_process";
import { once } from "node:events";
import { kill } from "@/test/running-studio";

const SOURCE = `require("http").createServer((_, response) => response.end(process.argv[1]))
  .listen(0, "127.0.0.1", function () { console.log(this.address().port); })`;

export interface Server {
  url: string;
  stop(): Promise<void>;
}

/** The least that a server can do: a process of its own, with one answer to everything. */
export async function serveBare(answer = ""): Promise<Server> {
  const server = spawn(process.execPath, ["-e", SOURCE, answer]);
  const [port] = await once(server.stdout, "data");
  return { url: `http://127.0.0.1:${String(port).trim()}`, stop: () => kill(server) };
}
