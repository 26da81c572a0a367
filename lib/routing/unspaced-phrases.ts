const ASIDE = /（[^（）]*）/g;
const PUNCTUATION = /[,:，。；：、！？]/;
const LEAD = /^.*?(?:专注于|擅长|精通|负责|用于|包括|包含|覆盖)/;
const SCRIPT = /[\p{sc=Han}\p{sc=Katakana}]/u;
/** It leans on what stands before it, says when to call the agent, or says what the agent is. */
const FRAGMENT =
  /^(?:[当在以并且和或与及能可不为从]|必须|主动|同时|除非|否则|如果|使用|遵循)|(?:[时师的等]|使用|调用|专家|助手|代理|智能体|スペシャリスト|エージェント)$/;
/** Any hiragana but the の and な that join nouns is the grammar of a sentence. */
const GRAMMAR = /(?![のな])\p{sc=Hiragana}/u;
const SHORTEST = 4;

/** The stretches of a Chinese or Japanese sentence, between punctuation, that name work by themselves. */
export function unspacedPhrasesIn(sentence: string): string[] {
  return sentence
    .replace(ASIDE, "")
    .split(PUNCTUATION)
    .map((piece) => piece.replace(LEAD, "").trim())
    .filter((piece) => piece.length >= SHORTEST && SCRIPT.test(piece))
    .filter((piece) => !FRAGMENT.test(piece) && !GRAMMAR.test(piece));
}
