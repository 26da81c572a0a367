import { firstFree } from "@/lib/text/slugify";
import type { Team } from "../../team";
import type { Notebook } from "../notebook";
import { readSystems, type System } from "../read/read-systems";
import type { Seat } from "../seat";
import type { Voice } from "../voice";
import { CHANNEL, callsFor, usersOf } from "./system-users";

const READERS = [
  "verify",
  "assure",
  "test",
  "review",
  "assess",
  "research",
  "analyse",
  "monitor",
  "coordinate",
  "decide",
];
/** What the templates call their stores, where that is not the id of the kind. */
const TEMPLATE_STORES: Record<string, string> = { payments: "billing", wiki: "help-centre" };

/** Makes each system a store, and gives it only to the members whose work calls for it. */
export function applySystems(
  team: Team,
  seats: readonly Seat[],
  systems: readonly System[],
  notebook: Notebook,
): void {
  const { say } = notebook;
  for (const system of systems) {
    const { name, slug, kind, words } = system;
    // A template already says who may use a system of this kind.
    const like = team.resources.dataStores.find(
      (store) => store.name === (TEMPLATE_STORES[kind.id] ?? kind.id),
    );
    const users = like
      ? seats.filter(({ member }) => like.access.includes(member.id))
      : usersOf(seats, system, notebook.subject);
    if (users.length === 0 && !CHANNEL.test(slug)) {
      notebook.advise(
        say(
          `No member's work calls for ${name}, so none was given it. Name it in the step that uses it.`,
          `没有哪位成员的工作需要${name}，所以没有授权。请在用到它的步骤里写明。`,
        ),
      );
      continue;
    }
    if (users.length === 0) {
      notebook.explain(
        "escalations",
        "systems",
        words,
        say(
          `People are called in on ${name}, so no member needs it as a tool.`,
          `通过${name}联系人工，成员无需把它作为工具。`,
        ),
      );
      continue;
    }
    if (kind.id === "chat" && !CHANNEL.test(slug))
      notebook.advise(
        say(
          `Escalations can go by Slack, email or PagerDuty only, so they do not use ${name}.`,
          `升级通知只支持 Slack、邮件和 PagerDuty，所以不会走${name}。`,
        ),
      );
    for (const seat of users) equip(seat, system, notebook);
    const roles = notebook.list(users.map(({ member }) => member.role));
    notebook.explain(
      "stores",
      "systems",
      words,
      say(`Only the ${roles} may use ${name}.`, `只有${roles}可以使用${name}。`),
    );
    if (kind.id === "web") continue;
    const variable = `${slug.replace(/^(?=\d)/, "store-")}-${kind.type === "file" ? "path" : "url"}`;
    const stores = team.resources.dataStores;
    stores.push({
      name: firstFree(slug, (taken) =>
        [...stores.map((store) => store.name), ...seats.map(({ member }) => member.id)].includes(
          taken,
        ),
      ),
      type: kind.type,
      connection: `\${${variable.toUpperCase().replaceAll("-", "_")}}`,
      access: users.map(({ member }) => member.id),
    });
  }
  for (const { member, crafts, uses } of seats)
    if (systems.length > 0 && member.prompt === "" && uses.length === 0 && crafts[0]?.id === "pay")
      notebook.advise(
        say(
          `The ${member.role} pays, but no system was recognised as the one to pay with. Name it in that step.`,
          `${member.role}负责付款，但没有识别出用哪个系统付款。请在该步骤里写明。`,
        ),
      );
  const servers = [...new Set(seats.flatMap(({ member }) => member.tools.allow ?? []))].filter(
    (tool) => tool.startsWith("mcp__"),
  );
  if (servers.length > 0) {
    const names = notebook.list(servers.map((tool) => `\`${tool}\``));
    notebook.advise(
      say(
        `Connect an MCP server for ${names}, or rename each to match yours. Each grants the whole server, so narrow it to single tools for members that only read.`,
        `请为 ${names} 接入 MCP 服务，或改成你已有服务的名称。每一项都授予整个服务，只读的成员请收窄到单个工具。`,
      ),
    );
  }
}

/** Gives a newcomer those of the team's systems that its work calls for, and that others already use. */
export function shareSystems(team: Team, seat: Seat, voice: Voice): void {
  const held = team.members.flatMap(({ tools }) => tools.allow ?? []);
  const stores = team.resources.dataStores.map(({ name }) => name);
  const { systems } = readSystems([team.discovery?.systems ?? "", ...stores].join("\n"));
  for (const system of systems) {
    const { slug, kind } = system;
    const isInUse = kind.type === "file" ? stores.includes(slug) : held.includes(`mcp__${slug}`);
    if (isInUse && callsFor(seat, system, team.discovery?.process ?? team.name))
      equip(seat, system, voice);
  }
}

function equip(seat: Seat, { name, slug, kind, words }: System, { say }: Voice): void {
  const { member, crafts } = seat;
  const onlyReads = crafts.every(({ id }) => READERS.includes(id));
  const writesFiles =
    member.roleType !== "validator" &&
    kind.id === "sheet" &&
    crafts.some(({ id }) => id === "record");
  const fileTools = ["Grep", "Glob", ...(writesFiles ? ["Edit"] : [])];
  const tools =
    kind.id === "web"
      ? ["WebSearch", "WebFetch"]
      : kind.type === "file"
        ? fileTools
        : [`mcp__${slug}`];
  member.tools.allow = [...new Set([...(member.tools.allow ?? []), ...tools])];
  const what =
    words.length > name.length + 6 && words.length < 80
      ? words.startsWith(name)
        ? words
        : say(`${name} (“${words}”)`, `${name}（“${words}”）`)
      : name;
  const isReadOnly = kind.type === "file" ? !writesFiles : onlyReads && kind.id !== "chat";
  if (kind.id === "web") seat.reads.push(say("the web", "互联网"));
  else (isReadOnly ? seat.reads : seat.uses).push(what);
}
