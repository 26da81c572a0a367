import { expect, it } from "vitest";
import { matchTimer } from "./match-timer";

const endless = () => /^(a+)+$/.test(`${"a".repeat(60)}!`);

it("lets other work through before each match", async () => {
  const timer = matchTimer();
  const order: string[] = [];
  for (const name of ["first", "second"]) {
    setImmediate(() => order.push("request"));
    await timer(() => order.push(name));
  }
  expect(order).toEqual(["request", "first", "request", "second"]);
});

it("stops each of many endless matches in a row", async () => {
  const timer = matchTimer();
  const outcomes = [];
  for (let count = 0; count < 20; count++) outcomes.push(await timer(endless));
  expect(outcomes).toEqual(Array(20).fill(null));
});
