import { fieldAt } from "@/lib/rules/locate";
import type { Problem, Rule } from "@/lib/rules/rule";
import { findSecrets } from "@/lib/rules/secrets";

export const secret: Rule = {
  id: "secret",
  severity: "error",
  title: "No key, token or password is written in the file",
  why: "A definition is committed, shared and sent to the model's provider. Stand-ins from documentation, such as `sk-your-key-here`, pass. The finding never repeats the secret.",
  fixable: false,
  judges: "text",
  check(subject) {
    return findSecrets(subject.file.text).map(({ kind, start, end }) => ({
      field: fieldAt(subject, start),
      span: { start, end },
      ...describeSecret(kind),
    }));
  },
};

export function describeSecret(kind: string): Pick<Problem, "message" | "remedy"> {
  return {
    message: `This looks like a real secret: ${kind}.`,
    remedy: "Revoke it, and name an environment variable here instead.",
  };
}
