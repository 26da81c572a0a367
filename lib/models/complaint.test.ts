import { expect, it } from "vitest";
import { nameComplaint, readComplaint } from "./complaint";

it.each<[string, number | null, unknown, string]>([
  [
    "Anthropic",
    400,
    {
      type: "invalid_request_error",
      message: "prompt is too long: 210000 tokens > 200000 maximum",
    },
    "overflow",
  ],
  [
    "Anthropic",
    400,
    { message: "Your credit balance is too low to access the Anthropic API." },
    "quota",
  ],
  [
    "Anthropic",
    400,
    { message: "You have reached your specified workspace API usage limits." },
    "quota",
  ],
  [
    "Anthropic",
    429,
    { type: "rate_limit_error", details: { error_code: "enforced_spend_limit_reached" } },
    "quota",
  ],
  [
    "Anthropic",
    429,
    { type: "rate_limit_error", message: "This would exceed your rate limit." },
    "rateLimited",
  ],
  ["Anthropic", 404, { type: "not_found_error", message: "model: claude-none" }, "unknownModel"],
  ["Anthropic", 404, { type: "not_found_error", message: "Not found" }, "wrongAddress"],
  ["Anthropic", null, { type: "api_error", message: "Internal server error" }, "serverError"],
  ["OpenAI", 429, { code: "credit_balance_exhausted" }, "quota"],
  [
    "OpenAI",
    429,
    { code: "rate_limit_exceeded", message: "Request too large for gpt-4o on tokens per min" },
    "overflow",
  ],
  ["OpenAI", 429, { code: "slow_down" }, "rateLimited"],
  ["OpenAI", 400, { code: "context_length_exceeded" }, "overflow"],
  ["OpenAI", 404, { code: "model_not_found" }, "unknownModel"],
  [
    "OpenAI",
    404,
    { message: "This model is only supported in v1/responses and not in v1/chat/completions." },
    "rejected",
  ],
  [
    "OpenAI",
    400,
    { code: "unsupported_value", message: "Unsupported value: 'temperature'" },
    "rejected",
  ],
  ["OpenRouter", 402, { code: 402, message: "More credit is needed." }, "quota"],
  [
    "OpenRouter",
    402,
    { code: 402, metadata: { limit_source: "openrouter_in_flight_budget" } },
    "rateLimited",
  ],
  ["OpenRouter", 403, { code: 403, message: "Your input was flagged" }, "declined"],
  ["OpenRouter", 404, { message: "No endpoints found that support tool use." }, "noTools"],
  ["OpenRouter", null, { code: 429, message: "Provider returned error" }, "rateLimited"],
  [
    "OpenRouter",
    400,
    { message: "Provider returned error", metadata: { raw: "prompt is too long" } },
    "overflow",
  ],
  ["Ollama", 404, 'model "qwen9" not found, try pulling it first', "unknownModel"],
  ["llama.cpp", 400, { type: "exceed_context_size_error" }, "overflow"],
  [
    "llama.cpp",
    500,
    { type: "server_error", message: "Context size has been exceeded." },
    "crowded",
  ],
  ["llama.cpp", 500, { message: "tools param requires --jinja flag" }, "noTools"],
  [
    "llama.cpp",
    null,
    { code: 500, message: "Failed to parse input at pos 9: flagged" },
    "unparsed",
  ],
  ["llama.cpp", 503, { type: "unavailable_error", message: "Loading model" }, "overloaded"],
])("names %s's %s %j as %s", (_, status, error, mishap) => {
  expect(nameComplaint(readComplaint(status, JSON.stringify({ error })))).toBe(mishap);
});
