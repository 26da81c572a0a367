import { expect, it } from "vitest";
import { reachOf } from "./reach";

it.each([
  ["localhost", "127.0.0.1", "127.0.0.1", false],
  ["", "127.0.0.1", "127.0.0.1", false],
  ["[::1]", "::1", "[::1]", false],
  ["0.0.0.0", "0.0.0.0", "127.0.0.1", true],
  ["::", "::", "[::1]", true],
  ["192.0.2.1", "192.0.2.1", "192.0.2.1", true],
  ["127.example", "127.example", "127.example", true],
])(
  'with --host "%s", binds %s, calls it %s, and is open: %s',
  (host, bind, local, isOpenToOthers) => {
    expect(reachOf({ host })).toEqual({
      ok: true,
      value: { bind, local, isOpenToOthers, publicUrl: null },
    });
  },
);

it("is open with --url, which leaves the bind address alone", () => {
  expect(reachOf({ host: "127.0.0.1", url: "HTTPS://Studio.Example:443/" })).toMatchObject({
    value: { bind: "127.0.0.1", publicUrl: "https://studio.example", isOpenToOthers: true },
  });
});

it.each([
  "",
  "studio.example:80",
  "ftp://studio.example",
  "https://a.example/muster",
  "http://me@a.example",
])('refuses --url "%s"', (url) =>
  expect(reachOf({ host: "127.0.0.1", url })).toMatchObject({ error: { code: "invalid" } }),
);
