import type { Note } from "../fields/field";
import type { Survey } from "../routing/use-survey";

export const CHANGED_JOB: Note = {
  field: "job",
  severity: "info",
  message: "The other answers were proposed for an earlier sentence.",
  remedy: "If the job is now a different one, propose again.",
  fix: null,
};

/** They do not stop the person from confirming, but would stop the version from passing. */
export function routingNotes(survey: Survey | undefined): Note[] {
  return (survey?.gates ?? [])
    .filter(({ status }) => status === "fail")
    .map(({ title, summary }) => ({
      field: "shouldGet",
      severity: "warning",
      message: `It would not pass the gate “${title}”.`,
      remedy: summary,
      fix: null,
    }));
}

export function takenNote(name: string, slug: string): Note {
  return {
    field: "name",
    severity: "error",
    message: name === slug ? "This name is taken." : `This name is taken by ${slug}.`,
    remedy: `Choose another, such as ${name}-2, or agree to overwrite it when you confirm.`,
    fix: null,
  };
}
