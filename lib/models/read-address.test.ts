import { expect, it } from "vitest";
import { baseOf, isExposed, readAddress } from "./read-address";

it.each([
  [" localhost:11434 ", "http://localhost:11434/v1"],
  ["10.0.0.7/v1/", "http://10.0.0.7/v1"],
  ["models.test/openai/v1", "https://models.test/openai/v1"],
  ["models.test:443", "https://models.test/v1"],
  ["HTTPS://Models.test/v1/chat/completions", "https://models.test/v1"],
  ["https://models.test/chat/completions", "https://models.test/chat/completions"],
])("reads %j as %s, and that as itself", (typed, value) => {
  expect(readAddress(typed)).toEqual({ ok: true, value });
  expect(readAddress(value)).toEqual({ ok: true, value });
});

it.each(["", "two words", "ftp://models.test", "https://me:pw@models.test"])(
  "refuses %j",
  (typed) => {
    expect(readAddress(typed).ok).toBe(false);
  },
);

it("reaches an API that is served at the root", () => {
  expect(baseOf("https://models.test/chat/completions")).toBe("https://models.test");
  expect(baseOf("https://models.test/v1")).toBe("https://models.test/v1");
});

it("knows where a key would travel in clear", () => {
  const addresses = [
    "http://10.0.0.7",
    "http://127.0.0.1.test",
    "http://[::1]:8080",
    "https://models.test",
  ];
  expect(addresses.map(isExposed)).toEqual([true, true, false, false]);
});
