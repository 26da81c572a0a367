import { firstFree } from "@/lib/text/slugify";
import type { Team } from "../../team";
import type { Notebook } from "../notebook";
import { sharedTerms } from "../read/clauses";
import { readSystems, type System } from "../read/read-systems";
import { coordinatorOf, type Seat, seatFor, workersOf } from "../seat";
import type { Voice } from "../voice";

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
/** Too much to give a member on a guess. */
const POWERFUL = ["payments", "identity", "publishing", "code", "signing"];
const RECORDS = ["accounts", "shop", "crm", "database", "sheet", "tables", "people", "unknown"];
const KEEPS_TICKETS =
  /\b(?:clos|updat|resolv|reopen)\w* (?:\w+ ){0,2}(?:ticket|case)|(?:关闭|更新)工单/i;
/** Escalations reach these by themselves. */
const CHANNEL = /^(?:slack|pagerduty)$/;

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
      (store) => store.name === (kind.id === "payments" ? "billing" : kind.id),
    );
    const users = like
      ? seats.filter(({ member }) => like.access.includes(member.id))
      : usersOf(seats, system, notebook);
    if (users.length === 0 && !CHANNEL.test(slug)) {
      notebook.advise(
        say(
          `No member's work calls for ${name}, so none was given it. Add the step that uses it.`,
          `没有哪位成员的工作需要${name}，所以没有授权。请补上用到它的步骤。`,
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
    const { name, slug, kind } = system;
    const isInUse = kind.type === "file" ? stores.includes(slug) : held.includes(`mcp__${slug}`);
    const isSuited = seat.crafts.some(({ id }) => kind.crafts.includes(id));
    const isNamed = seat.words.toLowerCase().includes(name.toLowerCase());
    const checks = seat.member.roleType === "validator" && RECORDS.includes(kind.id);
    if (isInUse && (isSuited || isNamed || checks)) equip(seat, system, voice);
  }
}

function usersOf(
  seats: readonly Seat[],
  { name, slug, kind, words }: System,
  { subject }: Notebook,
): Seat[] {
  const workers = workersOf(seats);
  const named = workers.filter((seat) => seat.words.toLowerCase().includes(name.toLowerCase()));
  if (named.length === 0 && CHANNEL.test(slug)) return [];
  const rankOf = ({ crafts }: Seat): number => {
    const ids = crafts.map(({ id }) => id);
    return kind.crafts.findIndex((id) => ids.includes(id));
  };
  const suited = workers
    .filter((seat) => rankOf(seat) >= 0)
    .toSorted((a, b) => rankOf(a) - rankOf(b));
  const ignoring = `${subject.item} ${subject.party} system 系统`;
  const described = workers.filter((seat) => sharedTerms(words, seat.words, ignoring) > 0);
  // Whoever checks the work must be able to see the records, but never needs to move money.
  const isRecord = RECORDS.includes(kind.id);
  const checkers = workers.filter(({ member }) => isRecord && member.roleType === "validator");
  const others =
    kind.id === "payments" ? suited : [...described.slice(0, 2), ...suited.slice(0, 2)];
  const found =
    named.length > 0 && !isRecord ? [...named, ...suited.slice(0, 1)] : [...named, ...others];
  // Work that comes in through a helpdesk is read there, and its tickets are closed there.
  if (kind.id === "helpdesk") {
    found.push(...workers.filter((seat, at) => at === 0 || KEEPS_TICKETS.test(seat.words)));
  }
  if (found.length === 0 && POWERFUL.includes(kind.id)) return [];
  const fallback =
    kind.id === "chat" ? coordinatorOf(seats) : (seatFor(seats, words, { ignoring }) ?? workers[0]);
  return seats.filter(
    (seat) =>
      checkers.includes(seat) || (found.length > 0 ? found.includes(seat) : seat === fallback),
  );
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
