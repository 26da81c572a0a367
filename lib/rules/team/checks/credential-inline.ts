import { findSecrets } from "@/lib/rules/secrets";
import { code } from "@/lib/rules/wording";
import type { TeamRule } from "../team-rule";

/** Each group is the credential: in an address, after a key, or in a bare `user:password`. */
const CREDENTIALS = [
  /:\/\/[^\s:@/]{0,200}:([^\s@/]{1,200})@/,
  /(?:password|passwd|pwd|secret|token|api[_-]?key|access[_-]?key)["']? ?(?:=|: ) ?["']?([^\s;&"']+)/i,
  /^(?!(?:env|vault|file|secrets?|op|keychain|ssm|sqlite|mcp|urn):)[\w.@-]{2,}:(?!\d+$)([^\s/\\:]+)$/i,
];
const REFERENCE = /^(?:[$%<{*]|env[.:(]|process\.env|os\.environ|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$)/;

export const credentialInline: TeamRule = {
  id: "credential-inline",
  severity: "error",
  title: "A credential is a reference to an environment variable",
  why: "A password in a connection is committed with the team, however short or plain it is. The finding never repeats it.",
  fixable: false,
  check({ team: { resources } }) {
    const places = [
      {
        what: "The team's `credentials` entry",
        text: resources.credentials,
        path: ["credentials"],
      },
      ...resources.dataStores.map(({ name, connection }, index) => ({
        what: `The connection of ${code(name)}`,
        text: connection,
        path: ["dataStores", index, "connection"],
      })),
    ];
    return places
      .filter(({ text }) => holdsCredential(text) && findSecrets(text).length === 0)
      .map(({ what, path }) => ({
        path: ["resources", ...path],
        message: `${what} holds a password or key, where a reference belongs.`,
        remedy: "Change it, and name an environment variable here instead, as in `$DATABASE_URL`.",
      }));
  },
};

function holdsCredential(text: string): boolean {
  return CREDENTIALS.some((pattern) => {
    const value = pattern.exec(text.trim())?.[1];
    return value !== undefined && !REFERENCE.test(value);
  });
}
