import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import { explainDiskError } from "../disk/disk-failure";

/** Where exporters put the weights. The quantised ones are faster, so they come first. */
const WEIGHTS = ["model_quantized.onnx", "model.onnx"].flatMap((name) => [`onnx/${name}`, name]);
const TOKENIZER = "tokenizer.json";
const TOKENIZER_CONFIG = "tokenizer_config.json";
const CONFIG = "config.json";
const SENTENCE_CONFIG = "sentence_bert_config.json";
const POOLING_CONFIG = "1_Pooling/config.json";
const OTHER_FILES = [TOKENIZER, TOKENIZER_CONFIG, CONFIG, SENTENCE_CONFIG, POOLING_CONFIG];

/** all-MiniLM-L6-v2's own `max_seq_length`, which ONNX exports leave out. */
const USUAL_TOKENS = 256;
const MOST_TOKENS = 512;

const limit = z.number().min(8).default(Number.POSITIVE_INFINITY);
const configSchema = z.object({ max_position_embeddings: limit });
const tokenizerConfigSchema = z.looseObject({ model_max_length: limit });
const sentenceConfigSchema = z.object({ max_seq_length: z.int().min(8).nullish() });
const poolingSchema = z.object({
  pooling_mode_mean_tokens: z.boolean().default(true),
  pooling_mode_cls_token: z.boolean().default(false),
});

/** What the worker needs to run a model. Paths are absolute. */
export interface SentenceModel {
  weights: string;
  tokenizer: string;
  tokenizerConfig: object;
  pooling: "mean" | "first";
  maxTokens: number;
  /** The SHA-256 of each file, by its path in the folder. */
  hashes: Record<string, string>;
}

/** Changes when any file of the model does, and costs no reading. */
export function stampOf(folder: string): string {
  const stamps = [...WEIGHTS, ...OTHER_FILES].map((name) => {
    const file = path.join(folder, name);
    const stats = fs.existsSync(file) ? fs.statSync(file) : null;
    return stats && [stats.size, stats.ctimeMs];
  });
  return JSON.stringify([folder, stamps]);
}

/** Reads a sentence model's ONNX export, laid out as on the hub. */
export async function readSentenceModel(folder: string): Promise<Result<SentenceModel>> {
  try {
    fs.readdirSync(folder);
    return await readFiles(folder);
  } catch (error) {
    const { message, remedy } = explainDiskError(error);
    return fail("unreadable", `The model in \`${folder}\` cannot be read. ${message}`, remedy);
  }
}

async function readFiles(folder: string): Promise<Result<SentenceModel>> {
  const has = (name: string): boolean => fs.existsSync(path.join(folder, name));
  const weights = WEIGHTS.find(has);
  if (!weights || !has(TOKENIZER)) {
    return fail(
      "not_found",
      `\`${folder}\` holds no ${weights ? `\`${TOKENIZER}\`` : "ONNX model"}.`,
      `Name a folder with a sentence model's \`${TOKENIZER}\` and \`onnx/model.onnx\`.`,
    );
  }
  const config = readConfig(folder, CONFIG, configSchema);
  if (!config.ok) return config;
  const tokenizerConfig = readConfig(folder, TOKENIZER_CONFIG, tokenizerConfigSchema);
  if (!tokenizerConfig.ok) return tokenizerConfig;
  const sentence = readConfig(folder, SENTENCE_CONFIG, sentenceConfigSchema);
  if (!sentence.ok) return sentence;
  const pooling = readConfig(folder, POOLING_CONFIG, poolingSchema);
  if (!pooling.ok) return pooling;
  if (!pooling.value.pooling_mode_cls_token && !pooling.value.pooling_mode_mean_tokens) {
    const message = `The model in \`${folder}\` pools its tokens in a way that Muster cannot.`;
    return fail("invalid", message, "Choose one that pools by the mean or by the first token.");
  }

  const hashes: Record<string, string> = {};
  for (const name of [weights, ...OTHER_FILES.filter(has)]) {
    hashes[name] = await hashOf(path.join(folder, name));
  }
  return ok({
    weights: path.join(folder, weights),
    tokenizer: path.join(folder, TOKENIZER),
    tokenizerConfig: tokenizerConfig.value,
    pooling: pooling.value.pooling_mode_cls_token ? "first" : "mean",
    maxTokens: Math.min(
      sentence.value.max_seq_length ?? USUAL_TOKENS,
      config.value.max_position_embeddings,
      tokenizerConfig.value.model_max_length,
      MOST_TOKENS,
    ),
    hashes,
  });
}

/** A file that is absent gives the schema's defaults. */
function readConfig<T>(folder: string, name: string, schema: z.ZodType<T>): Result<T> {
  const file = path.join(folder, name);
  const text = fs.existsSync(file) ? new TextDecoder().decode(fs.readFileSync(file)) : "{}";
  try {
    return ok(schema.parse(JSON.parse(text)));
  } catch {
    const message = `\`${file}\` is not a model's configuration.`;
    return fail("unreadable", message, "Copy the model's files again.");
  }
}

async function hashOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of fs.createReadStream(file)) hash.update(chunk);
  return hash.digest("hex");
}
