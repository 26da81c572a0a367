import fc from "fast-check";
import { expect, it } from "vitest";
import { pieceRedactor, redact, redactComplaint } from "./redact";

const key = "abab-abac/0123456789";

it("hides a key however the text is divided, and loses nothing else", () => {
  const words = fc.array(fc.constantFrom(key, "abab", "abab-", " tide ", key.slice(0, -1), "YWJh"));
  const property = fc.property(words, fc.integer({ min: 1, max: 30 }), (parts, size) => {
    const text = parts.join("");
    const redactor = pieceRedactor([key]);
    const pieces = text.match(new RegExp(`.{1,${size}}`, "g")) ?? [];
    expect(pieces.map(redactor.add).join("") + redactor.end()).toBe(
      text.replaceAll(key, "[hidden]"),
    );
  });
  fc.assert(property, { seed: 7 });
});

it("leaves a stand-in key's word in an answer, and hides it in a complaint", () => {
  expect(redact("There are none left.", ["none"])).toBe("There are none left.");
  expect(redactComplaint("Bad key: hunter2", ["hunter2"])).toBe("Bad key: [hidden]");
});

it("leaves the rest of a complaint as it was", () => {
  const complaint = "Model `gpt-4o` is loading... Try again at https://models.test/status.";
  expect(redactComplaint(complaint, [key])).toBe(complaint);
});
