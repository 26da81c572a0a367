import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import type { Content } from "@/lib/formats/content";
import { mergeContent } from "@/lib/release/merge-content";
import { fail, ok } from "@/lib/result";
import { contentFrom } from "@/test/definition";
import { FATES, flakyServer } from "@/test/flaky-server";
import { Autosave } from "./autosave";
import type { Unsaved } from "./unsaved";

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
  let isComposing = false;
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
  autosave.attach({ merge: mergeContent, canShow: () => !isComposing });
  void autosave.recover();
  return {
    autosave,
    kept: () => kept,
    lines: () => linesOf(autosave.getState().content),
    compose(composing: boolean): void {
      isComposing = composing;
      autosave.catchUp();
    },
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
  expect(save).toHaveBeenLastCalledWith(twoLines().draft(), contentFrom("short\nright\n"));
});

it("saves every second while the typing never pauses", async () => {
  const server = twoLines();
  const page = openPage(server);
  await wait(0);
  for (let key = 0; key < 35; key++) {
    page.type(0, (text) => `${text}.`);
    await wait(100);
    server.deliver("answered");
  }
  expect(server.draft().revision).toBe(4);
});

it("shows another's save under edits that are not saved yet", () => {
  const page = openPage(twoLines());
  page.type(0, () => "low");
  page.autosave.receive({ revision: 2, content: contentFrom("left\nhigh\n") });
  expect(page.lines()).toEqual(["low", "high", ""]);
  expect(page.kept()?.base.revision).toBe(2);
});

it("goes on saving during a composition, and shows others' text only after it", async () => {
  const server = twoLines();
  const [page, other] = [openPage(server), openPage(server)];
  page.compose(true);
  for (const [who, line, text] of [
    [other, 1, "high"],
    [page, 0, "chao"],
    [page, 0, "潮"],
  ] as const) {
    who.type(line, () => text);
    await wait(1_000);
    server.deliver("answered");
    await wait(0);
  }
  expect(page.lines()).toEqual(["潮", "right", ""]);
  page.compose(false);
  expect([page.lines(), server.conflicts]).toEqual([["潮", "high", ""], []]);
});

it("keeps the text when the sign-in has ended, and sends it when asked again", async () => {
  const save = vi
    .fn<Server["save"]>()
    .mockResolvedValueOnce(fail("signed_out", "You are not signed in.", "Sign in."))
    .mockResolvedValue(ok({ revision: 2, merged: null, conflicted: false }));
  const page = openPage({ ...twoLines(), save });
  page.type(0, () => "low");
  await wait(1_000);
  page.type(0, () => "lower");
  await wait(60_000);
  expect([page.autosave.getState().status, save.mock.calls.length]).toEqual(["signed-out", 1]);
  expect(page.kept()?.content).toEqual(contentFrom("lower\nright\n"));

  expect(await page.autosave.flush()).toBe(true);
  expect(save.mock.lastCall?.[1]).toEqual(contentFrom("lower\nright\n"));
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
        "refetch",
        "compose",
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
        words.push(` w${index}x`);
        page.type(lineOf(tab), (text) => `${text} w${index}x`);
      }
      if (act === "erase") page.type(lineOf(tab), (text) => text.replace(words.pop() ?? "", ""));
      if (act === "deliver") server.deliver(fate, position);
      if (act === "reload") tabs[tab].page = page.reload();
      if (act === "compose") page.compose(position === 0);
      if (act === "refetch") page.autosave.receive(server.draft());
      await wait(act === "wait" ? 1_000 : 0);
    }
    for (await wait(10_000); server.waiting.length > 0; await wait(10_000))
      server.deliver("answered");
    for (const { page } of tabs) {
      page.compose(false);
      page.autosave.receive(server.draft());
      expect([page.autosave.getState().status, page.kept()]).toEqual(["saved", null]);
      expect(page.lines()).toEqual(linesOf(server.draft().content));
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

  it("saves each word once, with no conflict, when both only add to one line", async () => {
    const property = fc.asyncProperty(steps, async (script) => {
      const server = twoLines();
      const typing = script.filter(({ act }) => act !== "erase");
      const words = await play(server, typing, () => 0);
      const [line = ""] = linesOf(server.draft().content);
      expect(server.conflicts).toEqual([]);
      expect(line.split(" ").sort()).toEqual(
        ["left", ...words.flat().map((word) => word.trim())].sort(),
      );
    });
    await fc.assert(property, SEEDED);
  });
});
