import { describe, expect, it, onTestFinished, vi } from "vitest";
import { join, setUpOwner, teamForEachTest, whoIs } from "@/test/accounts";
import { api, failure, settle, tokenFor } from "@/test/api";
import { decide, requireApprovals } from "@/test/reviews";
import {
  addAgents,
  agentText,
  auditTrail,
  connect,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { sessionCookie } from "../account/session-cookie";
import { readEntries } from "../activity/read-entries";
import { may, NOBODY, PERMISSIONS } from "../actor/actor";
import { identify } from "../actor/identify";
import { db } from "../database/client";
import { changeRole } from "../member/change-role";
import { removeMember } from "../member/remove-member";
import { requestReview } from "../review/request-review";
import { createToken } from "./create-token";
import { listTokens } from "./list-tokens";
import { revokeToken } from "./revoke-token";

const tides = (prompt?: string) => ({
  files: [{ path: "crew/tides.md", text: agentText("tides", prompt) }],
});
const bearing = (token: string) =>
  new Headers({ host: "localhost", authorization: `Bearer ${token}` });

function skip(milliseconds: number): void {
  vi.setSystemTime(Date.now() + milliseconds);
  onTestFinished(() => void vi.useRealTimers());
}

describe("alone", () => {
  studioForEachTest();

  it("needs no token, but refuses a bad one and any web page", async () => {
    expect((await api("GET /me")).body).toMatchObject({ kind: "owner" });
    for (const authorization of ["Bearer muster_0", "Bearer", "Basic YTpi"]) {
      const answer = await api("GET /me", { headers: { authorization } });
      expect(answer).toMatchObject(failure(401, "signed_out"));
      expect(answer.headers.get("www-authenticate")).toContain('error="invalid_token"');
    }
    const foreign: Record<string, string>[] = [{ host: "rebound.test" }, { origin: "null" }];
    for (const headers of foreign) {
      expect(await api("GET /me", { headers })).toMatchObject(failure(403, "forbidden"));
    }
  });

  it("keeps no copy of the secret, and one name for one token", async () => {
    const secret = await tokenFor([]);
    expect(secret).toMatch(/^muster_[\da-f]{64}$/);
    expect(connect().serialize().includes(secret.slice(7))).toBe(false);
    expect(JSON.stringify(await listTokens(owner, {}))).not.toContain(secret.slice(7));
    expect(await createToken(owner, { name: " Nightly" })).toMatchObject(refusal("name_taken"));
  });

  it("holds a token to its scopes, and lets none administer or approve", async () => {
    await addAgents("tides");
    const writer = { token: await tokenFor(["write"], owner, "Writer") };
    const publisher = { token: await tokenFor(["publish"], owner, "Publisher") };
    const at = "POST /designs/tides";
    expect(await api(`${at}/evaluate`, publisher)).toMatchObject(
      failure(403, "forbidden", "`write`"),
    );
    expect((await api(`${at}/evaluate`, writer)).status).toBe(200);
    expect(await api(`${at}/publish`, writer)).toMatchObject(
      failure(403, "forbidden", "`publish`"),
    );
    expect((await api(`${at}/publish`, publisher)).status).toBe(200);
    const [latest] = await readEntries(db(), { action: "version.published" }, 1);
    expect(latest?.actor).toMatchObject({ kind: "token", name: "Publisher (token)" });

    const token = await tokenFor(["write", "publish"]);
    const actor = must(await identify(bearing(token), "api"));
    const granted = PERMISSIONS.filter((permission) => may(actor, permission));
    expect(granted).toEqual(["enter", "read", "edit", "publish"]);
    expect(await api("POST /import?adopt=true", { token, json: tides() })).toMatchObject(
      failure(403, "forbidden", "No token may administer"),
    );
  });

  it("ends a token when it expires", async () => {
    const { secret: token } = must(await createToken(owner, { name: "Brief", days: 1 }));
    expect((await api("GET /me", { token })).body.scopes).toEqual(["read"]);
    skip(86_400_000);
    expect(await api("GET /me", { token })).toMatchObject(failure(401, "signed_out", "expired"));
    expect(must(await listTokens(owner, {}))).toMatchObject([{ state: "expired" }]);
  });

  it("ends a token when it is revoked, and with it the job that it began", async () => {
    const token = await tokenFor(["write"]);
    const { job } = (await api("POST /import?wait=0", { token, json: tides() })).body;
    must(await revokeToken(owner, { token: "Nightly" }));
    await settle();
    expect(await api("GET /me", { token })).toMatchObject(failure(401, "signed_out", "revoked"));
    expect((await api(`GET /jobs/${job.id}`)).body.error).toContain("no longer valid");
    expect(await auditTrail()).toEqual(["token.created", "job.started", "token.revoked"]);
  });

  it("notes a token's use after answering, and once a minute at most", async () => {
    const token = await tokenFor([]);
    const lastUse = async () => must(await listTokens(owner, {}))[0]?.lastUsedAt?.getTime();
    async function notedAfter(milliseconds: number) {
      skip(milliseconds);
      await api("GET /me", { token });
      await settle();
      return lastUse();
    }
    await api("GET /me", { token });
    expect(await lastUse()).toBeUndefined();
    const first = (await notedAfter(0)) ?? 0;
    expect(await notedAfter(59_000)).toBe(first);
    expect(await notedAfter(1_000)).toBe(first + 60_000);
  });
});

describe("in a team", () => {
  teamForEachTest();

  it("opens the API to tokens only, and only the API to them", async () => {
    const { session } = await setUpOwner();
    const cookie = `${sessionCookie().name}=${encodeURIComponent(session)}`;
    for (const line of ["GET /designs", "GET /openapi.json", "GET /nothing"]) {
      const answer = await api(line, { headers: { cookie } });
      expect(answer).toMatchObject(failure(401, "signed_out", "needs a token"));
      expect(answer.headers.get("www-authenticate")).toBe('Bearer realm="Muster"');
    }
    const token = await tokenFor([]);
    expect((await api("GET /designs", { token })).status).toBe(200);
    expect(must(await identify(bearing(token)))).toEqual(NOBODY);
  });

  it("follows its maker's role, and dies when they leave", async () => {
    await setUpOwner();
    const maker = await whoIs(await join("owner", "Maker"));
    const token = await tokenFor(["write", "publish"], maker);
    must(await changeRole(owner, { id: maker.id, role: "reviewer" }));
    expect((await api("GET /me", { token })).body.scopes).toEqual(["read"]);
    expect(await api("POST /import", { token, json: tides() })).toMatchObject(
      failure(403, "forbidden", 'role "reviewer"'),
    );
    expect(await createToken(maker, { name: "Late" })).toMatchObject(refusal("forbidden"));
    must(await removeMember(owner, { id: maker.id }));
    expect(await api("GET /me", { token })).toMatchObject(failure(401, "signed_out"));
    expect(await auditTrail()).toContain("token.revoked");
  });

  it("waits for approvals, of which its maker can give none", async () => {
    await setUpOwner();
    await addAgents("tides");
    await release("tides");
    const maker = await whoIs(await join("owner", "Maker"));
    const reviewer = await whoIs(await join("reviewer", "Reviewer"));
    await requireApprovals(1);
    const token = await tokenFor(["write", "publish"], maker);
    await api("POST /import?wait=60", { token, json: tides("You read charts.") });
    const { review } = must(
      await requestReview(owner, { slug: "tides", reviewers: [reviewer.id] }),
    );

    const publish = () => api("POST /designs/tides/publish", { token });
    expect(await decide(maker, review)).toMatchObject({
      error: { message: expect.stringContaining("an author") },
    });
    expect(await publish()).toMatchObject(failure(409, "not_approved", "1 more approval"));
    must(await decide(reviewer, review));
    expect((await api("GET /designs/tides/versions", { token })).body.versions[0]).toMatchObject({
      approval: { required: 1, approvers: ["Reviewer"] },
    });
    expect((await publish()).body).toMatchObject({ version: 2, alreadyLive: false });
  });
});
