const DENSE_SCRIPTS_START = 0x2e80;

/** A model-neutral estimate: four characters a token, and one each for CJK and emoji. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const character of text) {
    tokens += character.charCodeAt(0) >= DENSE_SCRIPTS_START ? 1 : 0.25;
  }
  return Math.ceil(tokens);
}
