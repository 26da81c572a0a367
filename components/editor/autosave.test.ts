import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import type { Content } from "@/lib/formats/content";
import { fail, ok } from "@/lib/result";
import { contentFrom } from "@/test/definition";
import { FATES, flakyServer } from "@/test/flaky-server";
import { Autosave } from "./autosave";
import type { Unsaved } from "./unsaved-store";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

type Server = ReturnType<typeof flakyServer>;

const wait = vi.advanceTimersByTimeAsync;
const linesOf = ({ files }: Content) => files[0].text.split("\n");
const twoLines = () => flakyServer(contentFrom("left\nright\n"));

/** A page on the draft. Once it is reloaded, it neither sends nor keeps anything more. */
function openPage(server: Pick<Server, "draft" | "save">, left: Unsaved | null = null) {
  let isOpen = true;
  let kept = left;
  const leftBehind = [left];
  const autosave = new Autosave(server.draft(), {
    save: (base, content) => (isOpen ? server.save(base, content) : new Promise(() => {})),
    onSaved() {},
    store: {
      keep(unsaved) {
        kept = unsaved;
      },
      leftBehind: async () => () => leftBehind.pop() ?? null,
    },
  });
  void autosave.recover();
  return {
    autosave,
    kept: () => kept,
    type(line: number, change: (text: string) => string): void {
      autosave.edit((content) => {
        const lines = linesOf(content).map((text, at) => (at === line ? change(text) : text));
        return contentFrom(lines.join("\n"));
      });
    },
    reload() {
      isOpen = false;
      return openPage(server, kept);
    },
  };
}

it("keeps each edit in the browser at once, and sends one save after a pause", async () => {
  const server = twoLines();
  const page = openPage(server);
  await wait(0);
  page.type(0, () => "l");
  page.type(0, () => "low");
  expect(page.kept()?.content).toEqual(contentFrom("low\nright\n"));
  expect(server.waiting).toHaveLength(0);

  await wait(1_000);
  server.deliver("answered");
  await wait(0);
  expect(server.draft()).toEqual({ revision: 2, content: contentFrom("low\nright\n") });
  expect([page.autosave.getState().status, page.kept()]).toEqual(["saved", null]);
});

it("sends nothing more after an edit that was undone during a save", async () => {
  const server = twoLines();
  const page = openPage(server);
  page.type(0, () => "low");
  await wait(1_000);
  page.type(0, () => "lower");
  page.type(0, () => "low");
  server.deliver("answered");
  await wait(10_000);
  expect(server.waiting).toHaveLength(0);
});

it("tries again while the studio is unavailable, but after a refusal waits for an edit", async () => {
  const save = vi
    .fn<Server["save"]>()
    .mockResolvedValueOnce(fail("unavailable", "The disk is full.", "Free some space."))
    .mockResolvedValueOnce(fail("limit", "It is too long.", "Shorten it."))
    .mockResolvedValue(ok({ revision: 2, merged: null, conflicted: false }));
  const page = openPage({ ...twoLines(), save });
  await wait(0);
  page.type(0, () => "long");
  expect(await page.autosave.flush()).toBe(false);
  expect(page.autosave.getState().status).toBe("retrying");

  await wait(60_000);
  expect(page.autosave.getState()).toMatchObject({
    status: "refused",
    problem: "It is too long. Shorten it.",
  });
  expect(page.kept()?.content).toEqual(contentFrom("long\nright\n"));

  page.type(0, () => "short");
  expect(await page.autosave.flush()).toBe(true);
  expect(save).toHaveBeenLastCalledWith(1, contentFrom("short\nright\n"));
});

describe("with two tabs, reloads, and requests and answers that are lost or late", () => {
  const steps = fc.array(
    fc.record({
      act: fc.constantFrom(
        "type",
        "type",
        "erase",
        "wait",
        "wait",
        "deliver",
        "deliver",
        "reload",
        "refetch",
      ),
      tab: fc.constantFrom(0, 1),
      fate: fc.constantFrom(...FATES),
      position: fc.nat(3),
    }),
    { maxLength: 60, size: "max" },
  );
  type Steps = typeof steps extends fc.Arbitrary<infer Value> ? Value : never;
  const SEEDED = { seed: 20261225, numRuns: 200 };

  /** Plays the steps, then lets the network recover. Gives the words that each tab left standing. */
  async function play(server: Server, script: Steps, lineOf: (tab: number) => number) {
    vi.clearAllTimers();
    const author = () => ({ page: openPage(server), words: [] as string[] });
    const tabs = [author(), author()] as const;
    await wait(0);
    for (const [index, { act, tab, fate, position }] of script.entries()) {
      const { page, words } = tabs[tab];
      if (act === "type") {
        words.push(`<${index}>`);
        page.type(lineOf(tab), (text) => `${text}<${index}>`);
      }
      if (act === "erase") page.type(lineOf(tab), (text) => text.replace(words.pop() ?? "", ""));
      if (act === "deliver") server.deliver(fate, position);
      if (act === "reload") tabs[tab].page = page.reload();
      if (act === "refetch") page.autosave.receive(server.draft());
      await wait(act === "wait" ? 1_000 : 0);
    }
    for (await wait(10_000); server.waiting.length > 0; await wait(10_000))
      server.deliver("answered");
    for (const { page } of tabs) {
      expect([page.autosave.getState().status, page.kept()]).toEqual(["saved", null]);
    }
    return tabs.map(({ words }) => words);
  }

  it("saves exactly what each typed on its own line, with no conflict", async () => {
    const property = fc.asyncProperty(steps, async (script) => {
      const server = twoLines();
      const [left = [], right = []] = await play(server, script, (tab) => tab);
      expect(server.conflicts).toEqual([]);
      expect(linesOf(server.draft().content)).toEqual([
        `left${left.join("")}`,
        `right${right.join("")}`,
        "",
      ]);
    });
    await fc.assert(property, SEEDED);
  });

  it("keeps every word that both typed on one line, in the draft or in a conflict", async () => {
    const property = fc.asyncProperty(steps, async (script) => {
      const server = twoLines();
      const words = await play(server, script, () => 0);
      const kept = [server.draft().content, ...server.conflicts].flatMap(linesOf).join();
      for (const word of words.flat()) expect(kept).toContain(word);
    });
    await fc.assert(property, SEEDED);
  });
});
