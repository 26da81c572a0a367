import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { type Caller, setScene } from "@/test/access/scene";
import { ACCESS } from "@/test/access/table";
import { teamForEachTest } from "@/test/accounts";
import { homeWith } from "@/test/skills-home";
import { connect, scratchFolder } from "@/test/studio";
import { databaseFile } from "./database/location";
import type { UseCase } from "./use-case";

teamForEachTest();

/** Found on disk, so that a new use case cannot be left out. */
async function everyUseCase(): Promise<Map<string, UseCase<unknown, unknown>>> {
  const found = new Map();
  for (const name of fs.readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })) {
    if (!/(?<!\.test)\.ts$/.test(name)) continue;
    const file = path.join(import.meta.dirname, name);
    for (const [, exported = ""] of fs
      .readFileSync(file, "utf8")
      .matchAll(/(\w+) =\s+defineUseCase\b/g)) {
      expect(found.has(exported), `Two use cases are called ${exported}`).toBe(false);
      found.set(exported, (await import(file))[exported]);
    }
  }
  return found;
}

const nameIn = (row: string) => row.replace(/,.*/, "");

it("has a row in the table for every use case", async () => {
  const listed = new Set(Object.keys(ACCESS).map(nameIn));
  expect([...(await everyUseCase()).keys()].sort()).toEqual([...listed].sort());
});

it("lets in just those whom the table names, and writes nothing for the rest", {
  timeout: 600_000,
}, async () => {
  homeWith({});
  const useCases = await everyUseCase();
  const scene = await setScene();
  const undoWrites = await rememberDatabase();

  for (const [row, [admitted, input, ...answers]] of Object.entries(ACCESS)) {
    const call = useCases.get(nameIn(row));
    if (!call) throw new Error(`There is no use case ${row}.`);
    for (const [caller, actor] of Object.entries(scene.callers)) {
      const result = await call(actor, typeof input === "function" ? input(scene, actor) : input);
      const outcome = result.ok ? "done" : result.error.code;
      const hasWritten = await undoWrites();
      const where = `${row} as ${caller}: ${result.ok ? "" : result.error.message}`;
      if (admitted.includes(caller as Caller)) {
        expect.soft(["done", ...answers], where).toContain(outcome);
      } else {
        const refusal = caller === "nobody" ? "signed_out" : "forbidden";
        expect
          .soft({ outcome, hasWritten }, where)
          .toEqual({ outcome: refusal, hasWritten: false });
      }
    }
    expect
      .soft(await call(scene.callers.owner, null), row)
      .toMatchObject({ error: { code: "invalid" } });
  }
});

/** Gives a function that puts the database back as it is now, and says whether it had changed. */
async function rememberDatabase(): Promise<() => Promise<boolean>> {
  const database = connect();
  const file = path.join(scratchFolder(), "scene.db");
  await database.backup(file);
  const copy = connect(file);
  const version = () => database.pragma("data_version", { simple: true });
  let known = version();
  return async () => {
    if (version() === known) return false;
    await copy.backup(databaseFile());
    known = version();
    return true;
  };
}
