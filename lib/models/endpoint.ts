export const PROVIDERS = [
  "anthropic",
  "openai",
  "ollama",
  "llama.cpp",
  "openrouter",
  "compatible",
] as const;
export type Provider = (typeof PROVIDERS)[number];

interface Preset {
  title: string;
  address: string;
  /** The variable in which its key is usually kept. Null where it usually needs none. */
  keyVariable: string | null;
}

export const PRESETS: Record<Provider, Preset> = {
  anthropic: {
    title: "Anthropic",
    address: "https://api.anthropic.com/v1",
    keyVariable: "ANTHROPIC_API_KEY",
  },
  openai: { title: "OpenAI", address: "https://api.openai.com/v1", keyVariable: "OPENAI_API_KEY" },
  ollama: { title: "Ollama", address: "http://127.0.0.1:11434/v1", keyVariable: null },
  "llama.cpp": { title: "llama.cpp", address: "http://127.0.0.1:8080/v1", keyVariable: null },
  openrouter: {
    title: "OpenRouter",
    address: "https://openrouter.ai/api/v1",
    keyVariable: "OPENROUTER_API_KEY",
  },
  compatible: { title: "OpenAI-compatible", address: "", keyVariable: null },
};

export const DEFAULT_TIMEOUT_SECONDS = 120;
/** Node's `fetch` gives up by itself after five minutes of silence. */
export const LONGEST_TIMEOUT_SECONDS = 300;

export function modelLabel({ provider, modelId }: { provider: string; modelId: string }): string {
  return `${provider}/${modelId}`;
}
