import type { Agent } from "@/lib/agent/agent";
import { slugify } from "@/lib/text/slugify";
import type { Loss, Written } from "../format";
import { FORMAT_LABELS, type FormatId } from "../format-id";
import { type Json, textOf } from "../json";
import { safeSegment } from "../paths";
import { tidyPrompt } from "../syntax/lines";
import type { Values } from "../syntax/syntax";
import { carryHostKeys } from "../translate/host-keys";
import { describeModelLoss, isForeignAlias, translateModel } from "../translate/model";
import { type Dialect, keyOrder } from "./dialect";
import { fieldOf, toolValues } from "./read-agent";
import { translateTools } from "./translate-tools";
import { unheldFieldLosses } from "./unheld-fields";

const MAX_SUMMARY_LENGTH = 200;

/** One file being written: what goes into it, and what does not. */
interface Sheet {
  dialect: Dialect;
  label: string;
  /** The agent's values are this host's own already, and need no translation. */
  atHome: boolean;
  values: Map<string, Json>;
  losses: Loss[];
}

export function writeAgent(dialect: Dialect, original: Agent, stem: string): Written {
  const { agent, losses: forced } = dialect.adapt?.(original) ?? { agent: original, losses: [] };
  const carried = carryHostKeys(agent, dialect);
  const sheet: Sheet = {
    dialect,
    label: FORMAT_LABELS[dialect.id],
    atHome: isAtHome(agent, dialect.id),
    values: new Map([...carried.values].filter(([key]) => fieldOf(dialect, key) === null)),
    losses: [...forced],
  };

  const fileStem = writeName(sheet, agent.name, stem);
  writeDescription(sheet, agent, fileStem);
  writeTools(sheet, agent, toolValues(dialect, carried.values));
  writeModel(sheet, agent.model, carried.values.get("model"));
  writeColor(sheet, agent.color);
  if (dialect.fields.includes("division") && agent.division)
    sheet.values.set("division", agent.division);
  if (dialect.fields.includes("skills") && agent.skills.length > 0)
    sheet.values.set("skills", agent.skills);
  for (const [key, value] of Object.entries((!sheet.atHome && dialect.defaults?.(agent)) || {})) {
    if (!sheet.values.has(key)) sheet.values.set(key, value);
  }

  const text = dialect.syntax.compose(inOrder(sheet), promptFor(sheet, agent));
  return {
    files: [{ path: `${dialect.folder}/${fileStem}${dialect.suffix}`, text, encoding: "utf-8" }],
    losses: [...sheet.losses, ...unheldFieldLosses(agent, dialect), ...carried.losses],
  };
}

/** True of an agent that was read from this host's file and has since been kept as `muster`. */
export function isAtHome({ targets, answers }: Agent, format: FormatId): boolean {
  return targets[0] === format && answers === null;
}

function approximate({ losses }: Sheet, field: string, message: string): void {
  losses.push({ field, fate: "approximated", message, widens: false });
}

/** Gives the stem of the file's name. */
function writeName(sheet: Sheet, given: string, stem: string): string {
  const { naming, validName, builtInNames = [] } = sheet.dialect;
  const slug = safeSegment(slugify(given) || slugify(stem));
  // These hosts load a file whose name is not in their preferred style. The others refuse it.
  const isLenient = naming === "file" || sheet.dialect.claudeKeys !== undefined;
  const isValid = validName.test(given) || (sheet.atHome && isLenient && given !== "");
  const valid = isValid ? given : slug;
  const isBuiltIn = !sheet.atHome && builtInNames.includes(valid);
  const name = isBuiltIn ? `${valid}-agent` : valid;

  if (isBuiltIn) {
    approximate(
      sheet,
      "name",
      `${sheet.label} has its own \`${valid}\`, so this one is \`${name}\`.`,
    );
  } else if (given === "") {
    approximate(sheet, "name", `The agent has no name, so it is called \`${name}\`.`);
  } else if (!isValid) {
    approximate(
      sheet,
      "name",
      `${sheet.label} takes no name like “${given}”, so it is \`${name}\`.`,
    );
  }
  const fileStem =
    /^[a-z\d][\w-]{0,63}$/i.test(name) && (naming === "file" || name === name.toLowerCase())
      ? safeSegment(name)
      : slug;
  if (naming !== "file" || fileStem !== name) sheet.values.set("name", name);
  return fileStem;
}

/** Every host needs a description, to load the agent or to choose it. */
function writeDescription(sheet: Sheet, { description, prompt }: Agent, name: string): void {
  if (description.trim() !== "") {
    sheet.values.set("description", description);
    return;
  }
  const opening = /^[^#\s].*/m.exec(prompt)?.[0] ?? name;
  sheet.values.set("description", Array.from(opening).slice(0, MAX_SUMMARY_LENGTH).join("").trim());
  approximate(
    sheet,
    "description",
    "The agent has no description, so its prompt's first line stands in.",
  );
}

function writeTools(sheet: Sheet, { tools }: Agent, own: Values): void {
  const { values, losses } = translateTools(sheet.dialect, tools, own, sheet.atHome);
  for (const [key, value] of values) sheet.values.set(key, value);
  sheet.losses.push(...losses);
}

function promptFor(sheet: Sheet, agent: Agent): string {
  const prompt = tidyPrompt(agent.prompt);
  if (prompt !== "" || !sheet.dialect.needsPrompt) return prompt;
  const message = `${sheet.label} cannot run an agent without a prompt, so its description stands in.`;
  approximate(sheet, "prompt", message);
  return tidyPrompt(textOf(sheet.values.get("description")) ?? "");
}

function writeModel(sheet: Sheet, model: string | null, list: Json | undefined): void {
  const { id, fields } = sheet.dialect;
  if (model === null || !fields.includes("model")) return;
  if (list !== undefined && textOf(list) === model) {
    sheet.values.set("model", list);
    return;
  }
  const isOwn = sheet.atHome && !isForeignAlias(model, id);
  const written = isOwn ? model : translateModel(model, id);
  if (written === null) {
    const fate = model === "inherit" ? "approximated" : "lost";
    sheet.losses.push({
      field: "model",
      fate,
      message: describeModelLoss(model, id),
      widens: false,
    });
    return;
  }
  sheet.values.set("model", written);
  if (written !== model) approximate(sheet, "model", `\`${model}\` is written as \`${written}\`.`);
}

function writeColor(sheet: Sheet, color: string | null): void {
  const { dialect, label } = sheet;
  if (color === null || !dialect.color) return;
  const written = sheet.atHome && dialect.claudeKeys ? color : dialect.color(color);
  if (written === null) {
    const message = `${label} has no colour like \`${color}\`.`;
    sheet.losses.push({ field: "color", fate: "lost", message, widens: false });
    return;
  }
  sheet.values.set("color", written);
  if (written !== color) approximate(sheet, "color", `\`${color}\` is written as \`${written}\`.`);
}

function inOrder({ dialect, values }: Sheet): Values {
  const order = keyOrder(dialect);
  const rank = (key: string) => (order.includes(key) ? order.indexOf(key) : order.length);
  return new Map([...values].sort(([a], [b]) => rank(a) - rank(b)));
}
