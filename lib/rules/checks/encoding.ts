import { describeMisreading, hostViewIf, isSameView } from "@/lib/rules/host-reading";
import type { Rule } from "@/lib/rules/rule";

export const encoding: Rule = {
  id: "encoding",
  severity: "error",
  title: "The file is UTF-8",
  why: "Hosts read every file as UTF-8. They find no agent in UTF-16, and garble the accents of Windows-1252. It is a warning where only the prompt suffers.",
  fixable: true,
  judges: "file",
  check(subject) {
    const saved = subject.file.encoding;
    if (saved.startsWith("utf-8")) return [];
    const meant = hostViewIf(subject, { encoding: "utf-8" });
    const isHarmless = isSameView(subject.host, meant);
    const effect = isHarmless
      ? "Hosts read it as UTF-8, which garbles it."
      : describeMisreading(subject, meant);
    return [
      {
        field: null,
        severity: isHarmless ? "warning" : "error",
        message: `The file is saved as ${saved === "windows-1252" ? "Windows-1252" : "UTF-16"}. ${effect}`,
        remedy: "Save it as UTF-8.",
        fix: { title: "Save as UTF-8", safe: true, kind: "encoding", encoding: "utf-8" },
      },
    ];
  },
};
