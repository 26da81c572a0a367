import path from "node:path";
import { createProgram } from "@/cli/program";
import { saveDraftRoute } from "@/components/live/routes";
import { traitsOf } from "@/lib/design/kinds";
import { contentOf } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import type { RawFile } from "@/lib/formats/source-file";
import { teamContentOf } from "@/lib/formats/team/team-content";
import { describeFailure, type Result } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { serveApi } from "@/lib/server/api/serve-api";
import { addHistory } from "@/lib/server/history/add-history";
import { previewImport } from "@/lib/server/import/preview-import";
import { getStatus } from "@/lib/server/link/get-status";
import { linkFolder } from "@/lib/server/link/link-folder";
import { checkDefinitionsTool } from "@/lib/server/mcp/tools/check-definitions";
import { saveDraftTool } from "@/lib/server/mcp/tools/save-draft";
import { saveTarget } from "@/lib/server/target/save-target";
import { createToken } from "@/lib/server/token/create-token";
import type { Excess } from "./excesses";

/** A way in for files. `folder` holds them already. The answer is whatever the door says back. */
export interface Door {
  name: string;
  takes: Excess["kind"][];
  send(files: RawFile[], folder: string): Promise<unknown>;
}

const ORIGIN = "http://localhost";
const EITHER: Door["takes"] = ["text", "archive"];

export function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(describeFailure(result.error));
  return result.value;
}

function asTexts(files: RawFile[]): { path: string; text: string }[] {
  return files.map(({ path, bytes }) => ({ path, text: Buffer.from(bytes).toString() }));
}

function command(name: string, ...flags: string[]): Door {
  return {
    name: `muster ${name}`,
    takes: EITHER,
    async send(files, folder) {
      let answer: unknown;
      const paths = files.map((file) => path.join(folder, file.path));
      const program = createProgram((report) => {
        answer = report.json;
      });
      await program.parseAsync([name, ...paths, ...flags], { from: "user" });
      return answer;
    },
  };
}

async function postImport(body: FormData | string): Promise<unknown> {
  const name = crypto.randomUUID();
  const { secret } = must(await createToken(LOCAL_OWNER, { name, scopes: ["write"] }));
  const headers = new Headers({ host: "localhost", authorization: `Bearer ${secret}` });
  if (typeof body === "string") headers.set("content-type", "application/json");
  const request = new Request(`${ORIGIN}/api/v1/import`, { method: "POST", headers, body });
  return (await serveApi(request, (work) => void work())).json();
}

/** Through the route that members' and guests' editors share. */
export async function putDraft(slug: string, body: string): Promise<Result<unknown>> {
  const headers = { host: "localhost", "content-type": "application/json" };
  const request = new Request(ORIGIN, { method: "PUT", headers, body });
  return (await saveDraftRoute(request, { params: Promise.resolve({ slug }) })).json();
}

/** Text that fits is saved whether or not it can be read, and then a finding names the limit. */
async function typeIntoEditor(files: RawFile[]): Promise<unknown> {
  const [{ path = "", text = "" } = {}] = asTexts(files);
  const file = { path, text, encoding: "utf-8" } as const;
  const content: Content = path.endsWith(".yaml")
    ? teamContentOf([file], "team-config")
    : contentOf(file, path.endsWith(".toml") ? "codex" : "claude");
  const saved = await putDraft(content.kind, JSON.stringify({ baseRevision: 1, content }));
  return saved.ok ? traitsOf(content).check(content, {}) : saved;
}

export const DOORS: Door[] = [
  {
    name: "the browser's import and paste",
    takes: EITHER,
    send: (files) => previewImport(LOCAL_OWNER, { files }),
  },
  { name: "the editor", takes: ["text"], send: typeIntoEditor },
  {
    name: "a history upload",
    takes: ["archive"],
    send: (files) => addHistory(LOCAL_OWNER, { files }),
  },
  {
    name: "the API, as a form",
    takes: EITHER,
    send(files) {
      const form = new FormData();
      for (const { path, bytes } of files) form.append("files", new Blob([bytes.slice()]), path);
      return postImport(form);
    },
  },
  {
    name: "the API, as JSON",
    takes: ["text"],
    send: (files) => postImport(JSON.stringify({ files: asTexts(files) })),
  },
  {
    name: "MCP's check of text",
    takes: ["text"],
    send: (files) => checkDefinitionsTool.call({ files: asTexts(files) }),
  },
  {
    name: "MCP's save",
    takes: ["text"],
    send(files) {
      const name = `name: n${crypto.randomUUID()}`;
      const renamed = asTexts(files).map(({ path, text }) => ({
        path,
        text: text.replace(/name: \w+/, name).replace('"tides"', `"${name.slice(6)}"`),
      }));
      return saveDraftTool.call({ files: renamed });
    },
  },
  {
    name: "a linked folder",
    takes: ["text"],
    async send(_files, folder) {
      const saved = await saveTarget(LOCAL_OWNER, {
        kind: "folder",
        address: folder,
        hosts: ["claude"],
      });
      const target = must(saved).name;
      return [await linkFolder(LOCAL_OWNER, { target }), await getStatus(LOCAL_OWNER, { target })];
    },
  },
  command("inspect"),
  command("check"),
  command("convert", "--to", "muster", "--out", "converted"),
  command("overlap"),
  command("import", "--data", "studio"),
];
