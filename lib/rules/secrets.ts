import type { Span } from "@/lib/text/span";

export interface Secret extends Span {
  /** "an AWS access key". */
  kind: string;
}

/** Each pattern's group is the part that is random in a real credential. All are bounded. */
const CREDENTIALS: readonly { kind: string; pattern: RegExp }[] = [
  { kind: "an Anthropic API key", pattern: /\bsk-ant-([\w-]{24,200})/g },
  { kind: "an API key", pattern: /\bsk-(?:proj-|svcacct-|or-v1-)([\w-]{24,200})/g },
  { kind: "an API key", pattern: /\bsk-([A-Za-z0-9]{32,200})/g },
  { kind: "an AWS access key", pattern: /\b(?:AKIA|ASIA)([A-Z0-9]{16})\b/g },
  { kind: "a GitHub token", pattern: /\b(?:gh[pousr]|github_pat)_(\w{30,255})/g },
  { kind: "a GitLab token", pattern: /\bglpat-([\w-]{20,100})/g },
  { kind: "a Google API key", pattern: /\bAIza([\w-]{35})/g },
  { kind: "a Slack token", pattern: /\bxox[abeprs]-(\d[A-Za-z0-9-]{20,200})/g },
  {
    kind: "a Slack webhook",
    pattern: /hooks\.slack\.com\/services\/T\w{6,14}\/B\w{6,14}\/(\w{24})/g,
  },
  { kind: "a Stripe key", pattern: /\b[rs]k_live_([A-Za-z0-9]{20,200})/g },
  { kind: "an npm token", pattern: /\bnpm_([A-Za-z0-9]{36})\b/g },
  { kind: "a Hugging Face token", pattern: /\bhf_([A-Za-z0-9]{34,40})\b/g },
  {
    kind: "a private key",
    pattern: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\n){1,40}([A-Za-z0-9+/]{40,200})/g,
  },
];

/** Credentials with no prefix of their own, which only their setting and randomness give away. */
const UNMARKED: readonly { kind: string; pattern: RegExp }[] = [
  { kind: "a password in an address", pattern: /:\/\/[\w.-]{1,64}:([^\s:@/<>{}$]{10,128})@/g },
  { kind: "a bearer token", pattern: /\bBearer (?!eyJ)([\w+/=.-]{24,200})/g },
  {
    kind: "a password or key",
    pattern:
      /(?:api[_-]?key|access[_-]key|secret|token|password)["']? ?[:=] ?["']?(?!eyJ|[ps]k_test_|0x)([\w+/=-]{20,200})/gi,
  },
];

const STAND_IN =
  /example|sample|placeholder|your|redacted|dummy|fake|change_?me|passw|secret|xxxx|0000|123456|abcdef|abc123/i;
const MIN_DISTINCT_CHARACTERS = 8;

function isFilledIn(value: string): boolean {
  return !STAND_IN.test(value) && new Set(value).size >= MIN_DISTINCT_CHARACTERS;
}

/** Random text keeps changing between digits, capitals and small letters. Names seldom do. */
function looksRandom(value: string): boolean {
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  return /\d/.test(value) && runs.length >= value.length * 0.35;
}

/** Real-looking credentials, in order and never overlapping. */
export function findSecrets(text: string): Secret[] {
  const search = (table: typeof CREDENTIALS, isReal: (value: string) => boolean): Secret[] =>
    table.flatMap(({ kind, pattern }) =>
      [...text.matchAll(pattern)]
        .filter(([, value = ""]) => isReal(value))
        .map((match) => ({ kind, start: match.index, end: match.index + match[0].length })),
    );
  const marked = search(CREDENTIALS, isFilledIn);
  const unmarked = search(UNMARKED, (value) => isFilledIn(value) && looksRandom(value));

  // Ordered by where they end, so that `token: ghp_…` is known by its prefix.
  const secrets: Secret[] = [];
  for (const secret of [...marked, ...unmarked].sort((a, b) => a.end - b.end)) {
    if (secret.start >= (secrets.at(-1)?.end ?? 0)) secrets.push(secret);
  }
  return secrets;
}

export function redactSecrets(text: string): string {
  let redacted = "";
  let from = 0;
  for (const { start, end } of findSecrets(text)) {
    redacted += `${text.slice(from, start)}[secret]`;
    from = end;
  }
  return redacted + text.slice(from);
}
