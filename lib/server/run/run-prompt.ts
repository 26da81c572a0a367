import { boundTo, type Part } from "./part";

interface Ingredients {
  part: Part;
  input: string;
  /** The text of each skill that the catalog has, by its id. */
  skills: ReadonlyMap<string, string>;
  /** For this run alone. It is never stored in the design, nor exported. */
  guidance: string;
  /** What a team's member must end its answer with. */
  format: string | null;
}

/** The one place where a run's system and user prompts are made. */
export function runPrompt({ part, input, skills, guidance, format }: Ingredients): {
  system: string;
  input: string;
} {
  const loaded = boundTo(part).flatMap((id) => {
    const text = skills.get(id);
    return text ? `<skill name="${id.replace(/^skill:/, "")}">\n${text}\n</skill>` : [];
  });
  const sections = [
    part.prompt,
    // A composed prompt may hold its soul already.
    part.prompt.includes(part.soul) ? "" : part.soul,
    ...loaded,
    format && `End your answer with a fenced \`json\` block that holds ${format}`,
    guidance.trim() && `<guidance-for-this-run>\n${guidance.trim()}\n</guidance-for-this-run>`,
  ];
  return { system: sections.filter(Boolean).join("\n\n"), input };
}
