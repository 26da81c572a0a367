import type { Capability } from "@/lib/catalog/capability";
import { HOST_CAPABILITIES } from "@/lib/catalog/host-capabilities";
import { dataId, type Listed } from "@/lib/catalog/listed";
import type { Db } from "../database/client";
import { sha256 } from "../sha256";
import { type Entry, readEntries } from "./entries";
import { formulaCapability, readFormulas } from "./formula-tool";
import { serverCapabilities } from "./server-capabilities";
import { skillCapabilities } from "./skill-capabilities";

/** Everything that exists for an agent to use. It connects to nothing. */
export async function readCatalog(db: Db): Promise<Capability[]> {
  return (await readListing(db)).items;
}

/** The same, with where each is from, and what could not be read. */
export async function readListing(db: Db): Promise<{ items: Listed[]; problems: string[] }> {
  const registered = await readEntries(db, "source");
  const sources = registered.map(({ content }) => content);
  const skills = await skillCapabilities(db, sources);
  const items = [
    ...(await readFormulas(db)).map(formulaCapability),
    ...(await readEntries(db, "server")).flatMap((server) => serverCapabilities(server, sources)),
    ...skills.items,
    ...registered.map(sourceCapability),
    ...HOST_CAPABILITIES.map((tool) => ({ ...tool, origin: "The host", entry: null })),
  ];
  return { items, problems: skills.problems };
}

function sourceCapability({ name, content: source }: Entry<"source">): Listed {
  return {
    id: dataId(name),
    kind: "data",
    title: source.title,
    description: source.description,
    inputSchema: null,
    outputs: [],
    unbindable: null,
    dataSource: { name: source.title, isRegistered: true },
    undeclared: [],
    fingerprint: sha256(JSON.stringify(source)),
    origin: source.hosts.join(", ") || "Registered here",
    entry: { kind: "source", name },
  };
}
