import fc from "fast-check";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { mergeContent } from "@/lib/release/merge-content";
import { followValue, type Typed } from "@/lib/text/follow-value";
import { contentFrom } from "@/test/definition";
import { flakyServer } from "@/test/flaky-server";
import { Autosave } from "./autosave";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const AGENT = contentFrom(
  "---\nname: tides\ndescription: Plans a trip.\n---\n\nRead the tables.\n",
);
const SENTENCES = [" low water comes by noon", " Sail When Gulls Fly"];
const asAgent = (content: Content) => (content.kind === "agent" ? content : expect.unreachable());

/** A field with its cursor at the end, wired to the draft as the form wires it. */
function openField(server: ReturnType<typeof flakyServer>, name: "prompt" | "description") {
  const store = { keep() {}, leftBehind: async () => () => null };
  const autosave = new Autosave(server.draft(), {
    ...server,
    store,
    onSaved() {},
  });
  autosave.attach({ merge: mergeContent, canShow: () => true });
  const read = () => readContent(asAgent(autosave.getState().content)).agent[name];
  let value = read();
  let typed: Typed = { text: value, start: value.length, end: value.length };
  let isTyping = false;

  function report(): void {
    isTyping = true;
    autosave.edit((content) => changeContent(asAgent(content), { [name]: typed.text.trimEnd() }));
    value = read();
    isTyping = false;
  }
  autosave.subscribe(() => {
    if (isTyping || read() === value) return;
    typed = followValue(typed, value, read());
    value = read();
    if (typed.text.trim() !== value.trim()) queueMicrotask(report);
  });
  return {
    autosave,
    text: () => typed.text,
    press(key: string): void {
      const { text, end } = typed;
      typed = { text: text.slice(0, end) + key + text.slice(end), start: end + 1, end: end + 1 };
      report();
    },
  };
}

it.each(["prompt", "description"] as const)(
  "keeps each person's words whole and in order when both type at the end of the %s",
  async (name) => {
    const act = fc.constantFrom("key", "key", "key", "wait", "deliver", "hear");
    const steps = fc.array(fc.tuple(fc.constantFrom(0, 1), act), { maxLength: 120, size: "max" });
    const property = fc.asyncProperty(steps, async (script) => {
      const server = flakyServer(AGENT);
      const person = (rest = "") => ({ field: openField(server, name), rest, typed: "" });
      const people = [person(SENTENCES[0]), person(SENTENCES[1])] as const;
      for (const [who, what] of script) {
        const { field, rest, typed } = people[who];
        if (what === "key" && rest) {
          field.press(rest.charAt(0));
          Object.assign(people[who], { rest: rest.slice(1), typed: typed + rest.charAt(0) });
        }
        if (what === "deliver") server.deliver("answered", who);
        if (what === "hear") field.autosave.receive(server.draft());
        await vi.advanceTimersByTimeAsync(what === "wait" ? 300 : 0);
      }
      do {
        server.deliver("answered");
        await vi.advanceTimersByTimeAsync(1_000);
      } while (server.waiting.length > 0);

      expect(server.conflicts).toEqual([]);
      const saved = readContent(asAgent(server.draft().content)).agent[name];
      for (const { typed } of people) expect(saved).toContain(typed.trimEnd());
    });
    await fc.assert(property, { seed: 20261225, numRuns: 100 });
  },
);
