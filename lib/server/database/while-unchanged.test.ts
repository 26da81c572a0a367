import { expect, it } from "vitest";
import { connect, studioForEachTest } from "@/test/studio";
import { closeDatabase, db } from "./client";
import { whileUnchanged } from "./while-unchanged";

studioForEachTest();

it("reads again for another input, and after a write by this process or another", async () => {
  let reads = 0;
  const count = whileUnchanged((value: string) => {
    reads++;
    return db().setting.count({ where: { value } });
  });
  expect([await count("on"), await count("on"), await count("off"), reads]).toEqual([0, 0, 0, 2]);

  await db().setting.create({ data: { key: "a", value: "on" } });
  expect(await count("on")).toBe(1);
  connect().exec("INSERT INTO Setting VALUES ('b', 'on')");
  expect([await count("on"), await count("on"), reads]).toEqual([2, 2, 4]);

  await closeDatabase();
  connect().exec("INSERT INTO Setting VALUES ('c', 'on')");
  expect(await count("on")).toBe(3);
});
