// Data stored by a release opens whole in every later one. A migration that moves or rewrites a
// value must say here where it went.
import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { discover } from "@/lib/formats/discover";
import { planExport } from "@/lib/formats/plan-export";
import { signInAs, whoIs } from "@/test/accounts";
import { holderOf } from "@/test/guests";
import { tablesOf } from "@/test/releases/dump";
import { RELEASES, readHoldings, SEALING_KEY } from "@/test/releases/release";
import { connect, edit, MIGRATIONS, must, owner, scratchFolder } from "@/test/studio";
import { setStudioMode } from "../account/studio-mode";
import { listAuditLog } from "../activity/list-audit-log";
import { identify } from "../actor/identify";
import { getCatalog } from "../catalog/get-catalog";
import { getDashboard } from "../dashboard/get-dashboard";
import { listDesigns } from "../design/list-designs";
import { collectFiles } from "../disk/collect-files";
import { listHistory } from "../history/list-history";
import { listInbox } from "../inbox/list-inbox";
import { readInstallations } from "../install/read-installations";
import { readDefaultModel } from "../model/default-model";
import { getReview } from "../review/get-review";
import { getSharedPage } from "../share/get-shared-page";
import { listTemplates } from "../template/list-templates";
import { getTestRun } from "../test/get-test-run";
import { listThreads } from "../thread/list-threads";
import { buildVersion } from "../version/build-version";
import { closeDatabase, db } from "./client";
import { openStudio } from "./open-studio";

const versions = fs.readdirSync(RELEASES).filter((name) => /^\d+\./.test(name));

afterEach(async () => {
  await closeDatabase();
  setStudioMode({ isTeam: false, publicUrl: null });
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

describe.each(versions)("what release %s stored", (version) => {
  const read = (name: string) => fs.readFileSync(path.join(RELEASES, version, name), "utf8");
  const { madeAt, keys, holdings } = JSON.parse(read("facts.json"));
  const load = (file: string) => connect(file).unsafeMode().exec(read("studio.sql"));

  function open(): void {
    const data = scratchFolder();
    load(path.join(data, "muster.db")).close();
    vi.setSystemTime(new Date(madeAt));
    vi.stubEnv("MUSTER_SEALING_KEY", SEALING_KEY);
    setStudioMode({ isTeam: true, publicUrl: null });
    must(openStudio(data, MIGRATIONS));
  }

  it("keeps every value of every row", () => {
    open();
    const [before, after] = [load(":memory:"), connect()];
    for (const table of tablesOf(before).filter((name) => !name.startsWith("sqlite_"))) {
      const rows = before.prepare(`SELECT * FROM "${table}"`).all();
      const kept = rows.map((row) => expect.objectContaining(row));
      expect(after.prepare(`SELECT * FROM "${table}"`).all(), table).toEqual(
        expect.arrayContaining(kept),
      );
    }
  });

  it("gives each design its stage, and each draft and version its bytes", async () => {
    open();
    expect(await readHoldings()).toEqual(holdings);
    const found = must(await listDesigns(owner, { q: "海图", archived: "yes" }));
    expect(found.designs).toMatchObject([{ slug: "charts" }]);
  });

  it("reads all that it keeps as JSON", async () => {
    open();
    must(await getDashboard(owner, {}));
    must(await getReview(owner, { review: 1 }));
    must(await getTestRun(owner, { slug: "buoys", run: 1 }));
    must(await listAuditLog(owner, {}));
    must(await listInbox(owner, { page: 1 }));
    const shown = async (result) => JSON.stringify(must(await result));
    expect(await shown(listThreads(owner, { slug: "tides" }))).toContain("You read tables.");
    expect(await shown(listHistory(owner, {}))).toContain("log.csv");
    expect(await shown(listTemplates(owner, {}))).toContain("House style");
    expect(await shown(getCatalog(owner, {}))).toContain("lead_score");
    const installations = await readInstallations(db(), {});
    expect(installations.map(({ target }) => target).sort()).toEqual(["claw", "harbour"]);
  });

  it("still opens to its password, link, token and stored key, and takes new work", async () => {
    open();
    expect(await whoIs(must(await signInAs("Editor")))).toMatchObject({ role: "editor" });
    must(await getSharedPage(await holderOf({ token: keys.link }), {}));
    const headers = new Headers({ host: "localhost", authorization: `Bearer ${keys.apiToken}` });
    expect(must(await identify(headers, "api"))).toMatchObject({ kind: "token" });
    expect((await readDefaultModel(db()))?.key()).toEqual({ ok: true, value: keys.modelKey });
    await edit("tides", "tide tables", "tide charts");
    expect(must(await buildVersion(owner, { slug: "tides" }))).toMatchObject({ version: 4 });
  });

  it("reads its files in the `muster` format, which still convert", async () => {
    const { files } = await collectFiles([path.join(RELEASES, version, "files")]);
    const { found, teams, errors } = discover(files, {});
    expect(errors).toEqual([]);
    const sources = [...found, ...teams].map(({ path, content }) => ({ label: path, content }));
    expect(sources).toHaveLength(files.length);
    const { items } = planExport(sources, "claude", { allowWider: true });
    expect(items.map(({ refused }) => refused)).toEqual(files.map(() => null));
    const texts = items.flatMap((item) => item.files.map(({ text }) => text));
    expect(texts).toContainEqual(expect.stringContaining("You read tide tables."));
  });
});
