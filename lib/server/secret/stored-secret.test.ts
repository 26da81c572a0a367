import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { must, refusal, studioForEachTest } from "@/test/studio";
import { databaseFile } from "../database/location";
import { revealSecret, storeSecret, summariseSecret } from "./stored-secret";

studioForEachTest();
afterEach(() => vi.unstubAllEnvs());

const value = "spring-tide-0123456789";
const file = (): string => path.join(path.dirname(databaseFile()), "sealing.key");

it("seals the same key differently each time, and reads it back", () => {
  const [first, second] = [must(storeSecret({ value })), must(storeSecret({ value }))];
  expect(first).not.toEqual(second);
  expect([must(revealSecret(first)), must(revealSecret(second))]).toEqual([value, value]);
});

it.skipIf(process.platform === "win32")(
  "keeps the sealing key where only its owner reads it",
  () => {
    must(storeSecret({ value }));
    expect(fs.statSync(file()).mode & 0o777).toBe(0o600);
  },
);

it("says that the sealing key is missing, and then that the new one is not it", () => {
  const secret = must(storeSecret({ value }));
  fs.rmSync(file());
  expect(summariseSecret(secret).problem).toMatch(/sealing key is missing\. Restore `sealing.key`/);
  expect(fs.existsSync(file())).toBe(false);
  expect(must(revealSecret(must(storeSecret({ value }))))).toBe(value);
  expect(summariseSecret(secret).problem).toContain("not the one that sealed it");
});

it("seals with the variable where it is set, and still reads what the file sealed", () => {
  const older = must(storeSecret({ value }));
  vi.stubEnv("MUSTER_SEALING_KEY", "s".repeat(32));
  const newer = must(storeSecret({ value }));
  expect(must(revealSecret(older))).toBe(value);
  fs.rmSync(file());
  expect(must(revealSecret(newer))).toBe(value);
});

it("refuses a sealing key that is short, and to send the sealing key", () => {
  vi.stubEnv("MUSTER_SEALING_KEY", "short");
  expect(storeSecret({ value })).toMatchObject(refusal("unavailable"));
  expect(storeSecret({ env: "MUSTER_SEALING_KEY" })).toMatchObject(refusal("invalid"));
});

it("reads nothing from damaged text", () => {
  must(storeSecret({ value }));
  for (const sealed of ["", "AAAA", "A".repeat(80)])
    expect(revealSecret({ sealed }).ok).toBe(false);
});

it("reads a variable when it is used, however its name was written", () => {
  const secret = must(storeSecret({ env: "$TIDES_KEY" }));
  expect(summariseSecret(secret)).toEqual({
    env: "TIDES_KEY",
    problem: expect.stringContaining("is not set"),
  });
  vi.stubEnv("TIDES_KEY", `${value}\r\n`);
  expect(must(revealSecret(secret))).toBe(value);
});
