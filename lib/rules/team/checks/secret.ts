import { isRecord, type Json } from "@/lib/formats/json";
import { secret as agentSecret, describeSecret } from "@/lib/rules/checks/secret";
import { findSecrets } from "@/lib/rules/secrets";
import type { TeamPath } from "@/lib/team/team-path";
import type { TeamProblem, TeamRule } from "../team-rule";

export const secret: TeamRule = {
  id: agentSecret.id,
  severity: agentSecret.severity,
  title: "No key, token or password is written in any file",
  why: agentSecret.why,
  fixable: false,
  check({ team, content }) {
    const written = (content?.files ?? []).flatMap(({ path: file, text }) =>
      findSecrets(text).map((found) => ({
        file,
        found,
        value: text.slice(found.start, found.end),
      })),
    );
    const isAllInFiles = content !== null && !content.sidecar.overrides?.length;
    if (isAllInFiles && written.length === 0) return [];

    const texts = textsIn(team, []);
    const inFiles = written.map(({ file, found: { kind, ...span }, value }) => ({
      ...describeSecret(kind),
      path: texts.find(({ text }) => text.includes(value))?.path ?? [],
      place: { file, span },
    }));
    const isNew = (value: string) => written.every((other) => !other.value.includes(value));
    return [...inFiles, ...(isAllInFiles ? [] : secretsAmong(texts, isNew))];
  },
};

interface Text {
  path: TeamPath;
  text: string;
}

const SHORTEST_SECRET = 16;

function textsIn(value: Json, path: TeamPath): Text[] {
  if (typeof value === "string")
    return value.length < SHORTEST_SECRET ? [] : [{ path, text: value }];
  if (Array.isArray(value)) return value.flatMap((item, index) => textsIn(item, [...path, index]));
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => textsIn(item, [...path, key]));
}

function secretsAmong(texts: readonly Text[], isNew: (value: string) => boolean): TeamProblem[] {
  // One search of everything is far cheaper than one for each text, and nearly always finds nothing.
  if (findSecrets(texts.map(({ text }) => text).join("\n")).length === 0) return [];
  return texts.flatMap(({ path, text }) =>
    findSecrets(text)
      .filter(({ start, end }) => isNew(text.slice(start, end)))
      .map(({ kind, ...within }) => ({ ...describeSecret(kind), path, within })),
  );
}
