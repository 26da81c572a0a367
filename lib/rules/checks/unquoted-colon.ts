import { HOST_EVIDENCE } from "@/lib/hosts/see-as-host";
import { hostName, hostViewIf } from "@/lib/rules/host-reading";
import { irregularKeys, irregularProblem } from "@/lib/rules/irregular-keys";
import type { Rule, Subject } from "@/lib/rules/rule";

export const unquotedColon: Rule = {
  id: "unquoted-colon",
  severity: "warning",
  title: "A value that holds a colon is quoted",
  why: "A colon and a space start a new key in YAML. Claude Code and OpenCode repair such a line, while strict parsers give up on the file. It is an error for a host with no repair, such as Gemini CLI.",
  fixable: true,
  judges: "file",
  check(subject) {
    return irregularKeys(subject, "unquoted-colon").map((found) => {
      const words = {
        fault: `The value of ${found.key} holds an unquoted colon, which is not valid YAML.`,
        harmless: "Strict parsers give up on the whole file.",
        remedy: "Put the value in double quotes.",
        fixTitle: `Quote the ${found.key}`,
      };
      if (!isRepairFoiledByCrlf(subject)) return irregularProblem(subject, found, words);
      const version = `${hostName(subject)} ${HOST_EVIDENCE[subject.format.id]?.version ?? ""}`;
      const harmless = `Strict parsers give up on the whole file, and with CRLF line ends so does ${version.trim()}.`;
      return irregularProblem(subject, { ...found, harm: null }, { ...words, harmless });
    });
  },
};

/**
 * Whether such a file loads depends on the host's version, and its line ends on who checked it
 * out. So it stays a warning, which names the version that was seen to skip it.
 */
export function isRepairFoiledByCrlf(subject: Subject): boolean {
  const { file, host, reading } = subject;
  return (
    host?.loads === false &&
    reading.irregularities.some(({ kind }) => kind === "unquoted-colon") &&
    hostViewIf(subject, { text: file.text.replaceAll("\r\n", "\n") })?.loads === true
  );
}
