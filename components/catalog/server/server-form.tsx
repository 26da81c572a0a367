import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { type Address, joinCommand, splitCommand } from "@/lib/catalog/mcp-server";
import { pathAfter } from "@/lib/catalog/tool-request";
import type { getServer } from "@/lib/server/catalog/get-server";
import { slugify } from "@/lib/text/slugify";
import type { OutputOf } from "../../door";
import { TextField } from "../../fields/text-field";
import { Button } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Segmented } from "../../ui/segmented";
import { useAction } from "../../use-action";
import { saveServerAction } from "../actions";
import { FailureCallout } from "../failure-callout";
import { useToolRequest } from "../use-tool-request";
import { LiveWarning } from "../user-list";
import { FoundTools } from "./found-tools";
import { type SecretRow, SecretRows, secretsOf } from "./secret-rows";

export type SavedServer = OutputOf<typeof getServer>;

const TRANSPORTS = [
  { value: "http", label: "HTTP" },
  { value: "command", label: "Local command" },
] as const;
// biome-ignore lint/suspicious/noTemplateCurlyInString: it shows the placeholder
const KEY_HINT = "For a key, write ${NAME} and give it below.";

/** Unlike the other forms it keeps nothing in the browser's storage, since it holds keys. */
export function ServerForm({ saved }: { saved?: SavedServer }): ReactNode {
  const router = useRouter();
  const request = useToolRequest();
  const was = saved?.address;
  const [form, setForm] = useState({
    name: saved?.name ?? slugify(request.name.replace(/^mcp__(.+?)__.*/, "$1").slice(0, 32)),
    transport: was?.transport ?? "http",
    url: was?.transport === "http" ? was.url : "",
    line: was?.transport === "command" ? joinCommand([was.command, ...was.args]) : "",
    dataSource: saved?.dataSource ?? "",
    secrets: (saved?.secrets ?? []).map(
      ({ name, env }): SecretRow => ({
        name,
        source: "keep",
        text: "",
        stored: env ?? "the stored value",
      }),
    ),
  });
  const bind = <Key extends keyof typeof form>(key: Key) => ({
    value: form[key],
    onChange: (value: (typeof form)[Key]) => setForm((now) => ({ ...now, [key]: value })),
  });
  const saving = useAction(saveServerAction, {
    inlineError: true,
    onDone({ tools: [first, ...others] }) {
      if (request.back && first && others.length === 0) router.push(pathAfter(request, first.id));
    },
  });
  if (saving.data) return <FoundTools tools={saving.data.tools} />;

  const { name, transport, url, dataSource } = form;
  const isLocal = transport === "command";
  const [command = "", ...args] = splitCommand(form.line);
  const address: Address = isLocal ? { transport, command, args } : { transport, url };
  return (
    <form
      className="flex max-w-3xl flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        const secrets = secretsOf(form.secrets);
        saving.mutate({
          name: name.trim(),
          address,
          secrets,
          dataSource,
          revision: saved?.revision,
        });
      }}
    >
      {saved && <LiveWarning of={{ kind: "server", name }} />}
      {!saved && (
        <TextField
          name="name"
          label="Name"
          hint="As your hosts call it. It is part of each tool's id, and does not change."
          required
          {...bind("name")}
        />
      )}
      <Segmented label="How it is reached" options={TRANSPORTS} {...bind("transport")} />
      {isLocal ? (
        <>
          <TextField
            key="command"
            name="command"
            label="Command"
            hint={`No shell runs it. ${KEY_HINT}`}
            placeholder="node /srv/prices/server.js"
            className="font-mono"
            required
            {...bind("line")}
          />
          <Callout tone="warn">
            It runs on Muster's machine, with Muster's rights. It is started only for an owner, so a
            test that an editor runs needs canned results for its tools.
          </Callout>
        </>
      ) : (
        <TextField
          key="url"
          name="url"
          label="Address"
          hint={`Streamable HTTP, or the older SSE. ${KEY_HINT}`}
          placeholder="https://tools.example.com/mcp"
          required
          {...bind("url")}
        />
      )}
      <SecretRows isLocal={isLocal} {...bind("secrets")} />
      <TextField
        name="dataSource"
        label="Data source"
        hint="Where its data comes from, with commas between several. Empty if it reads none."
        {...bind("dataSource")}
      />
      <FailureCallout text={saving.error?.message ?? (saving.isIdle ? saved?.problem : null)} />
      <Button type="submit" tone="primary" className="self-start" busy={saving.isPending}>
        Connect and save
      </Button>
    </form>
  );
}
