import type { Language } from "@/lib/agent/vocabulary";
import { withConfirmedScenarios } from "../dry-run/confirm";
import type { Team } from "../team";
import type { Pattern } from "../vocabulary";
import { assembleTeam } from "./assemble-team";
import { behaviourCasesOf } from "./behaviour-cases";
import { CONTENT_IN_CHINESE } from "./content/chinese/team";
import { CONTENT_IN_ENGLISH } from "./content/english/team";
import { CONTENT } from "./content/structure";
import { fitOf, PROCESS_CUES } from "./process-cues";
import { RESEARCH_IN_CHINESE } from "./research/chinese/team";
import { RESEARCH_IN_ENGLISH } from "./research/english/team";
import { RESEARCH } from "./research/structure";
import { SALES_IN_CHINESE } from "./sales/chinese/team";
import { SALES_IN_ENGLISH } from "./sales/english/team";
import { SALES } from "./sales/structure";
import type { Structure } from "./structure";
import { SUPPORT_IN_CHINESE } from "./support/chinese/team";
import { SUPPORT_IN_ENGLISH } from "./support/english/team";
import { SUPPORT } from "./support/structure";
import type { TeamWords } from "./words";

export const TEMPLATE_IDS = ["sales", "support", "research", "content"] as const;
export type TemplateId = (typeof TEMPLATE_IDS)[number];

export interface TemplateCard {
  id: TemplateId;
  title: string;
  description: string;
  pattern: Pattern;
  /** Their role titles, the coordinator first. */
  members: string[];
}

const TEMPLATES: Record<TemplateId, { structure: Structure } & Record<Language, TeamWords>> = {
  sales: { structure: SALES, en: SALES_IN_ENGLISH, zh: SALES_IN_CHINESE },
  support: { structure: SUPPORT, en: SUPPORT_IN_ENGLISH, zh: SUPPORT_IN_CHINESE },
  research: { structure: RESEARCH, en: RESEARCH_IN_ENGLISH, zh: RESEARCH_IN_CHINESE },
  content: { structure: CONTENT, en: CONTENT_IN_ENGLISH, zh: CONTENT_IN_CHINESE },
};

// Generating scenarios solves every route, which is too slow to repeat at each call.
const built = new Map<string, Team>();

/** A whole team, with its discovery answers and confirmed scenarios. */
export function templateTeam(id: TemplateId, language: Language): Team {
  const key = `${id} ${language}`;
  const { structure, [language]: words } = TEMPLATES[id];
  const team = built.get(key) ?? withConfirmedScenarios(assembleTeam(structure, words, language));
  built.set(key, team);
  return { ...structuredClone(team), behaviourCases: behaviourCasesOf(id, language) };
}

export function templateCards(language: Language): TemplateCard[] {
  return TEMPLATE_IDS.map((id) => {
    const { name, description, members } = TEMPLATES[id][language];
    const roles = Object.values(members).map(({ role }) => role);
    return {
      id,
      title: name,
      description,
      pattern: TEMPLATES[id].structure.pattern,
      members: roles,
    };
  });
}

/** The template that a process plainly is. Null when none fits, or two fit equally. */
export function nearestTemplate(process: string): TemplateId | null {
  const fits = TEMPLATE_IDS.map((id) => ({ id, fit: fitOf(process, PROCESS_CUES[id]) }));
  const best = Math.max(...fits.map(({ fit }) => fit));
  const [nearest, rival] = fits.filter(({ fit }) => fit === best);
  return nearest && !rival && best > 0 ? nearest.id : null;
}
