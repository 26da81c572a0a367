type PlainHeading = "capabilities" | "rules" | "scope" | "outputs" | "tools" | "voice";

/**
 * How one language words a prompt. Each phrase carries something from the answers: a sentence
 * that would be the same for every agent tells the model nothing about this one.
 */
export interface Phrasebook {
  untitled: string;
  headings: Record<PlainHeading, string> & {
    workflow(output: string | null): string;
    success(output: string | null): string;
    handoffs(names: readonly string[]): string;
  };

  // These reword what the person typed.
  job(text: string): string;
  expertise(text: string): string;
  /** The heading of a capability. */
  title(text: string): string;
  capability(text: string): string;
  /** Capabilities that have a title and nothing else. */
  duties(titles: readonly string[]): string;
  personality(text: string): string;
  reason(text: string): string;
  nonGoals(texts: readonly string[]): string[];
  step(text: string): string;
  criterion(text: string): string;

  // These are built around names and topics.
  introduction(name: string): string;
  triggers(topics: readonly string[]): string;
  referral(topic: string, owner: string): string;
  /** Excluded topics that nobody owns. */
  refusal(topics: readonly string[]): string;
  upstream(names: readonly string[]): string;
  downstream(names: readonly string[], output: string | null): string;
  outputs(titles: readonly string[]): string;
  computed(output: string | null, tool: string | null): string;
  computes(labels: readonly string[], tool: string): string;
  /** Follows what `computes` says, or stands alone while the numbers have no tool. */
  noArithmetic(labels: readonly string[]): string;
  reliesOn(capabilities: readonly string[]): string;
  readOnly(output: string): string;
  writesUnverified(output: string): string;
  runsWithoutWriting(output: string): string;
  citesSources(output: string): string;
  granted(name: string, tools: readonly string[]): string;
  denied(tools: readonly string[]): string;
  memory(subjects: { tags: readonly string[]; triggers: readonly string[] }): string;
  successLead(output: string): string;
  escalation(output: string | null, upstream: readonly string[]): string;
}
