import type { Capability } from "./capability";
import type { DataSource } from "./data-source";

export interface Reach {
  /** Its `data_source`, or empty. */
  declared: string;
  description: string;
  /** The hosts that it reaches. */
  addresses: readonly string[];
}

export const OUTSIDE_TRADE_OFF =
  "Nobody here has vetted an outside source's accuracy, licence or uptime, and it sees what is asked of it. A registered source is the safer choice where one has the data.";

/** Registered sources need no declaring. Any other is named in both places, or is undeclared. */
export function provenanceOf(
  { declared, description, addresses }: Reach,
  sources: readonly DataSource[],
): Pick<Capability, "dataSource" | "undeclared"> {
  const sourceAt = (host: string) => sources.find(({ hosts }) => hosts.some(covers(host)));
  const names = namesIn(declared);
  const outsideNames = outsideSources(declared, sources);
  const outside = addresses.filter((host) => !sourceAt(host));
  const isDeclared = (host: string): boolean =>
    names.some((name) => namesHost(name, host) && mentions(description, name));
  const undeclared = outside.filter((host) => !isDeclared(host));
  const unsaid = outsideNames.filter(
    (name) => !mentions(description, name) && !undeclared.some((host) => namesHost(name, host)),
  );
  const reached = new Set(addresses.flatMap((host) => sourceAt(host)?.title ?? []));
  const name = (names.length > 0 ? names : [...reached]).join(", ");
  return {
    dataSource: name === "" ? null : { name, isRegistered: outsideNames.length === 0 },
    undeclared: [...undeclared, ...unsaid],
  };
}

/** Those of a `data_source` that are not registered. */
export function outsideSources(declared: string, sources: readonly DataSource[]): string[] {
  return namesIn(declared).filter((name) => !sources.some((source) => isCalled(source, name)));
}

/** The description, naming each source that it did not. */
export function withSources(description: string, declared: string): string {
  const unsaid = namesIn(declared).filter((name) => !mentions(description, name));
  return unsaid.length === 0
    ? description
    : `${description} Data source: ${unsaid.join(", ")}.`.trim();
}

export function namesIn(declared: string): string[] {
  const names = declared.split(/[,;，；、]/).map((name) => name.trim());
  return names.filter((name) => !/^(none|n\/a|无|)$/i.test(name));
}

function isCalled({ title, hosts }: DataSource, name: string): boolean {
  const host = hostIn(name);
  return squash(title) === squash(name) || (host !== null && hosts.some(covers(host)));
}

/** The host of an address, however much of it is given. */
export function hostIn(address: string): string | null {
  const match =
    /^(?:[a-z]+:\/\/)?(?:\*\.)?([\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+)(?:[:/?#]|$)/iu.exec(
      address.trim(),
    );
  return match?.[1]?.toLowerCase().replace(/^www\./, "") ?? null;
}

function covers(host: string): (domain: string) => boolean {
  return (domain) => host === domain || host.endsWith(`.${domain}`);
}

/** "Yahoo Finance" names query1.finance.yahoo.com, and "SEC EDGAR" names data.sec.gov. */
function namesHost(name: string, host: string): boolean {
  const given = hostIn(name);
  if (given !== null) return covers(host)(given);
  const owner = ownerOf(host);
  const words = name.split(/[^\p{L}\p{N}]+/u).map(squash);
  return words.includes(owner) || (owner.length > 4 && squash(name).includes(owner));
}

function mentions(description: string, name: string): boolean {
  const host = hostIn(name);
  const words = (host === null ? name : ownerOf(host)).match(/[\p{L}\p{N}]+/gu) ?? [];
  // Whole words, so that "section" does not name the SEC.
  return new RegExp(`(?<![a-z])${words.join("[^\\p{L}\\p{N}]*")}(?![a-z])`, "iu").test(description);
}

/** The label before the public suffix, which may have two parts, as in co.uk. */
function ownerOf(host: string): string {
  const labels = host.replace(/\.(?:(?:com?|org|net|gov|ac|edu)\.[a-z]{2}|[a-z]+)$/, "").split(".");
  const last = labels.at(-1) ?? "";
  return /^\d+$/.test(last) ? squash(host) : squash(last);
}

function squash(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}
