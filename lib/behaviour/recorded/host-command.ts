import type { BehaviourCase } from "../behaviour-case";

const PLAIN = /^\w[\w.-]*$/;

/** The POSIX shell line that has Claude Code answer a case, into a file that names the case. */
export function hostCommand({ id, input }: BehaviourCase, agent: string | null): string {
  // A prompt that starts with a dash would be read as an option.
  const prompt = quoted(input.replace(/^-/, " -"));
  const as = agent === null ? "" : ` --agent ${quoted(agent)}`;
  const file = quoted(`${id.replace(/[\\/]/g, "-")}.jsonl`);
  return `claude -p ${prompt}${as} --output-format stream-json --verbose > ${file}`;
}

function quoted(word: string): string {
  return PLAIN.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
