import fs from "node:fs";
import { createRequire } from "node:module";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import type { SentenceModel } from "./sentence-model";

const RUNTIME = "ort-wasm-simd-threaded.wasm";
/** No token is this long on average, so cutting here first only spares the tokenizer's time. */
const CHARACTERS_A_TOKEN = 32;
/** The runtime would print each error as well as throw it. */
const QUIET = { logSeverityLevel: 4 } as const;

export type Encode = (text: string) => Promise<Float32Array>;

/**
 * One text a run: a quantised model scales its activations over the whole batch, so a text's vector
 * would change with its company, and with no padding to compute, single runs are no slower.
 */
export async function loadEncoder(model: SentenceModel): Promise<Encode> {
  const vocabulary = JSON.parse(fs.readFileSync(model.tokenizer, "utf8"));
  const tokenizer = new Tokenizer(vocabulary, model.tokenizerConfig);
  // What closes every text, such as [SEP], must close a shortened one too.
  const closing = tokenizer.encode("").ids.slice(1);

  env.logLevel = "fatal";
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = fs.readFileSync(runtimeFile());
  const session = await InferenceSession.create(fs.readFileSync(model.weights), QUIET);

  return async (text) => {
    const { ids } = tokenizer.encode(text.slice(0, model.maxTokens * CHARACTERS_A_TOKEN));
    const fits = ids.length <= model.maxTokens;
    const kept = fits ? ids : [...ids.slice(0, model.maxTokens - closing.length), ...closing];
    const outputs = await session.run(inputsFor(session, kept), QUIET);
    return unit(pooled(outputs.sentence_embedding ?? Object.values(outputs)[0], model));
  };
}

/** The build puts it beside the worker. Run from source, it is still in its package. */
function runtimeFile(): URL | string {
  const beside = new URL(RUNTIME, import.meta.url);
  if (fs.existsSync(beside)) return beside;
  return createRequire(import.meta.url).resolve(`onnxruntime-web/${RUNTIME}`);
}

function inputsFor({ inputNames }: InferenceSession, ids: number[]): Record<string, Tensor> {
  const known = {
    input_ids: ids,
    attention_mask: ids.map(() => 1),
    token_type_ids: ids.map(() => 0),
  };
  return Object.fromEntries(
    Object.entries(known)
      .filter(([name]) => inputNames.includes(name))
      .map(([name, row]) => [
        name,
        new Tensor("int64", BigInt64Array.from(row, BigInt), [1, row.length]),
      ]),
  );
}

/** The sum stands for the mean, as only the direction is kept. A pooled output is one row. */
function pooled(output: Tensor | undefined, { pooling }: SentenceModel): Float32Array {
  const width = output?.dims.at(-1);
  if (!width || !(output?.data instanceof Float32Array)) throw new Error("It gives no vectors");
  const rows = pooling === "first" ? output.data.subarray(0, width) : output.data;
  const sum = new Float32Array(width);
  rows.forEach((value, at) => {
    sum[at % width] = (sum[at % width] ?? 0) + value;
  });
  return sum;
}

function unit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector);
  if (!(length > 0 && Number.isFinite(length))) throw new Error("It gives no usable vectors");
  return vector.map((value) => value / length);
}
