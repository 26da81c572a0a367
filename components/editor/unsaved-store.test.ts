import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { contentFrom } from "@/test/definition";
import type { Unsaved } from "./unsaved";

const unsaved: Unsaved = {
  base: { revision: 3, content: contentFrom("Half") },
  unanswered: null,
  content: contentFrom("Half typed"),
};
let locks: string[];

/** Like the browser's, its own keys are its entries. This one has room for a single entry. */
class TinyStorage {
  getItem(key: string): string | null {
    return Reflect.get(this, key) ?? null;
  }
  setItem(key: string, value: string): void {
    if (Object.keys(this).some((other) => other !== key)) throw new Error("Storage is full.");
    Reflect.set(this, key, value);
  }
  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

beforeEach(() => {
  locks = [];
  vi.stubGlobal("localStorage", new TinyStorage());
  vi.stubGlobal("navigator", {
    locks: {
      request: (name: string) => locks.push(name),
      query: async () => ({ held: locks.map((name) => ({ name })) }),
    },
  });
});
afterEach(() => void vi.unstubAllGlobals());

async function openTab(designId = "tides") {
  vi.resetModules();
  const store = (await import("./unsaved-store")).unsavedStore(designId);
  return { ...store, take: await store.leftBehind() };
}

function closeTabs(): void {
  locks = [];
}

it("hands a closed tab's text to the next tab of that design, which keeps it in turn", async () => {
  (await openTab()).keep(unsaved);
  closeTabs();
  expect((await openTab("moon")).take()).toBeNull();
  const { take } = await openTab();
  expect([take(), take()]).toEqual([unsaved, null]);

  closeTabs();
  const last = await openTab();
  expect(last.take()).toEqual(unsaved);
  last.keep(null);
  expect(Object.keys(localStorage)).toEqual([]);
});

it("leaves an open tab its text, unless the browser cannot tell which are open", async () => {
  (await openTab()).keep(unsaved);
  expect((await openTab()).take()).toBeNull();
  vi.stubGlobal("navigator", {});
  expect((await openTab()).take()).toEqual(unsaved);
});

it("carries on past a damaged entry, and with storage that is full or off", async () => {
  localStorage.setItem("muster:unsaved:tides:damaged", "{");
  const { take, keep } = await openTab();
  expect(take()).toBeNull();
  expect(() => keep(unsaved)).not.toThrow();
  vi.stubGlobal("localStorage", undefined);
  expect((await openTab()).take()).toBeNull();
});
