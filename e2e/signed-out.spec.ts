import fs from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { seedMember } from "@/test/seed-member";
import { emailOf } from "./people";
import { agentFile, expect, test } from "./studio";

const BUILD = path.join(import.meta.dirname, "../dist/web/.next/server");
const manifest = (name) => JSON.parse(fs.readFileSync(path.join(BUILD, name), "utf8"));

const SLUG = "tides";
const SECRETS = /against contracts|rate card|studio\.test/;
const COOKIES = [{}, { cookie: "muster.session_token=invented.invented" }];

/** The ways in, which anyone may try. */
const OPEN_ACTIONS = ["signInAction", "setUpAction", "acceptInvitationAction", "joinAction"];
const OPEN_PATHS = /^\/(sign-in|setup|invitation\/.*|api\/health|icon\.svg|_.*)$/;

/** `app/(studio)/agents/[slug]/page` is at /agents/tides. */
function pathOf(entry) {
  const segments = entry
    .split("/")
    .slice(1, -1)
    .filter((segment) => !segment.startsWith("("));
  const values = { "[slug]": SLUG, "[token]": "invented" };
  return `/${segments.map((segment) => values[segment] ?? segment.replace(/^\[.*/, "1")).join("/")}`;
}

function entries(kind) {
  return Object.keys(manifest("app-paths-manifest.json"))
    .filter((entry) => entry.endsWith(`/${kind}`))
    .map(pathOf)
    .filter((route) => !OPEN_PATHS.test(route));
}

test.use({ team: true });

test("someone who is not signed in learns nothing and changes nothing", async ({ studio }) => {
  test.slow();
  const { url, data } = studio;
  await seedMember(data, { name: "Owner", email: emailOf("Owner"), role: "owner" });
  await studio.seed({ "tides.md": agentFile(SLUG) }, "--adopt");
  const database = new Database(path.join(data, "muster.db"));
  const before = database.pragma("data_version");

  await test.step("every server action of the build refuses them", async () => {
    const actions = Object.entries(manifest("server-reference-manifest.json").node);
    expect(actions.length).toBeGreaterThan(40);
    for (const [id, { exportedName, workers }] of actions) {
      for (const cookie of COOKIES) {
        const response = await fetch(url + pathOf(Object.keys(workers)[0]), {
          method: "POST",
          headers: { ...cookie, "next-action": id, origin: url },
          body: JSON.stringify([{ slug: SLUG, slugs: [SLUG], version: 1, name: "Guest" }]),
          redirect: "manual",
        });
        const text = await response.text();
        const code = OPEN_ACTIONS.includes(exportedName) ? "" : 'signed_out"';
        expect.soft(text, exportedName).toContain(`{"ok":false,"error":{"code":"${code}`);
        expect.soft(text, exportedName).not.toMatch(SECRETS);
      }
    }
  });

  await test.step("every route handler does, by every method", async () => {
    const routes = entries("route");
    expect(routes).toContain(`/api/designs/${SLUG}/events`);
    for (const route of routes) {
      for (const cookie of COOKIES) {
        const statuses = new Set();
        for (const method of ["GET", "POST", "PUT", "PATCH", "DELETE"]) {
          const response = await fetch(`${url}${route}?slug=${SLUG}`, {
            method,
            headers: cookie,
          });
          statuses.add(response.status);
          expect.soft(await response.text(), route).not.toMatch(SECRETS);
        }
        statuses.delete(405);
        expect.soft([...statuses], route).toEqual([401]);
      }
    }
  });

  await test.step("every page sends them to sign in, and tells nothing first", async () => {
    const pages = entries("page").filter((page) => !page.startsWith("/s/"));
    expect(pages).toContain(`/agents/${SLUG}`);
    for (const page of pages) {
      for (const cookie of COOKIES) {
        const response = await fetch(url + page, { headers: cookie, redirect: "manual" });
        const next = page === "/" ? "" : `?next=${encodeURIComponent(page)}`;
        expect.soft(response.headers.get("location"), page).toBe(`/sign-in${next}`);
        expect.soft(await response.text(), page).not.toMatch(SECRETS);
        // As the browser asks when it follows a link within the studio.
        const followed = await fetch(url + page, { headers: { ...cookie, rsc: "1" } });
        expect.soft(await followed.text(), page).not.toMatch(SECRETS);
      }
    }
  });

  await test.step("none of better-auth's endpoints is there", async () => {
    const statuses = [];
    for (const headers of COOKIES) {
      statuses.push((await fetch(`${url}/api/auth/sign-up/email`, { headers })).status);
    }
    expect(statuses).toEqual([401, 404]);
  });

  expect(database.pragma("data_version"), "Nothing is written").toEqual(before);
  database.close();
});
