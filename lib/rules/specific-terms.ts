import { termsOf } from "@/lib/routing/terms";

/** Words that fit any agent at all. Stop words are already gone when these are applied. */
const GENERIC_WORDS = `help helper helpful assist assistance handle work task job thing stuff general
generic purpose various related useful good great best smart powerful professional senior ai bot
tool user question issue problem support provide deal kind type many lot anything
hilft hilfe experte aufgaben allem aide tâches ayuda experto tareas ajuda especialista
помогает помощник эксперт специалист задачами разными по на для со`;
const GENERIC_TERMS = new Set(termsOf(GENERIC_WORDS));

/** Scripts without spaces are compared in pairs of characters, so these go before the split. */
const GENERIC_UNSPACED =
  /专家|專家|専門家|助手|助理|智能体|帮助|协助|处理|负责|相关|各种|通用|问题|任务|工作|エキスパート|アシスタント|エージェント|전문가|도우미/g;

const EXCLUSIONS = /\bDO NOT TRIGGER\b/i;
const LONGEST_COMPARED = 2000;

/** What a description claims, in the terms that could tell it from another. */
export function specificTerms(description: string): Set<string> {
  const [claims = ""] = description.slice(0, LONGEST_COMPARED).split(EXCLUSIONS);
  const terms = termsOf(claims.replace(GENERIC_UNSPACED, " "));
  return new Set(terms.filter((term) => !GENERIC_TERMS.has(term)));
}
