import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { TINY_MODEL } from "./tiny-model";

/** Answers for one file. `bytes` are the tiny model's, or empty for a file that it lacks. */
export type HubAnswer = (response: http.ServerResponse, bytes: Buffer, name: string) => void;

export const WHOLE: HubAnswer = (response, bytes) => response.end(bytes);

/** Sends a little and then nothing. */
export const STALLING: HubAnswer = (response, bytes) =>
  response.write(bytes.length > 0 ? bytes.subarray(0, 10) : "{");

/** A model hub on loopback. Its `answer` may be changed while it runs. */
export async function startHub(answer = WHOLE) {
  const requests: http.IncomingMessage[] = [];
  const server = http.createServer((request, response) => {
    requests.push(request);
    const name = request.url?.replace(/^.*?\/resolve\/main\//, "") ?? "";
    hub.answer(response, Buffer.from(TINY_MODEL[name] ?? ""), name);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const hub = { url, answer, requests, stop: () => void server.close().closeAllConnections() };
  return hub;
}
