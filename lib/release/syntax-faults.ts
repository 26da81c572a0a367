import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { readYamlDocument } from "@/lib/formats/syntax/yaml-document";

const YAML_OR_JSON = /\.(?:ya?ml|json)$/i;

/** How much in the files has to be read leniently, such as a key given twice. Endless if they fail. */
export function syntaxFaults(content: Content): number {
  if (content.kind === "agent") {
    const { failure, irregularities } = readContent(content);
    return failure ? Number.POSITIVE_INFINITY : irregularities.length;
  }
  let faults = 0;
  for (const { text } of content.files.filter(({ path }) => YAML_OR_JSON.test(path))) {
    const { failure, irregularities } = readYamlDocument(text);
    faults += failure ? Number.POSITIVE_INFINITY : irregularities().length;
  }
  return faults;
}
