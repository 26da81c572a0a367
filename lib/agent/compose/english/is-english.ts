const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]/gu;
const ENGLISH =
  /(?<!\p{L})(?:the|and|for|with|of|to|that|from|is|are|you|your|it|its|when|not|by)(?!\p{L})/giu;
/** Function words of French, Spanish, Portuguese, Italian, German, Dutch and Indonesian. */
const FOREIGN =
  /(?<![\p{L}.-])(?:[Ll]es?|[Ll]a|des?|du|et|une?|pour|avec|dans|sur|est|pas|[Ll]os|[Ll]as|[Ee]l|del|y|para|con|que|una|por|em|uma|não|il|di|che|und|[Dd]er|[Dd]ie|[Dd]as|für|mit|eine?|nicht|auf|het|een|voor|en|dan|yang|untuk)(?![\p{L}.-])|\p{L}*[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u1e00-\u1eff]\p{L}*/gu;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** Whether English grammar may be applied. In doubt it may not, and the text is left as typed. */
export function isEnglish(text: string): boolean {
  const foreign = count(text, FOREIGN) + count(text, OTHER_SCRIPT) / 2;
  return foreign === 0 || count(text, ENGLISH) >= foreign;
}
