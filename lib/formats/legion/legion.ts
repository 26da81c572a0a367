import { DIVISIONS } from "@/lib/agent/vocabulary";
import { CLAUDE_FAMILY, CLAUDE_OWN_KEYS, KEY } from "../claude";
import { hasAnyKey } from "../dialect/dialect";
import { formatOf } from "../dialect/format-of";
import { legionCatalog } from "./catalog";

export const legion = formatOf({
  ...CLAUDE_FAMILY,
  id: "legion",
  folder: "agents",
  scansSubfolders: false,
  keys: [
    KEY.name,
    KEY.description,
    KEY.tools,
    KEY.color,
    { key: "division", doc: "The division that it is listed under.", values: DIVISIONS },
    { key: "languages", doc: "The languages that it works in, in kebab case." },
    { key: "frameworks", doc: "The frameworks that it knows, in kebab case." },
    { key: "artifact_types", doc: "What it hands over, in kebab case." },
    { key: "review_strengths", doc: "What it is good at reviewing, in kebab case." },
    KEY.disallowedTools,
    KEY.model,
    KEY.skills,
    ...CLAUDE_OWN_KEYS,
  ],
  fields: ["name", "description", "model", "color", "division", "skills"],
  validName: /^[a-z][a-z0-9-]+$/,
  index: legionCatalog,
  recognises: (values) => hasAnyKey(values, ["division", "artifact_types", "review_strengths"]),
});
