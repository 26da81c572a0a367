import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { HubModel } from "@/lib/server/embedding/hub-model";

/** Each word's vector. Words in one row mean the same, and an unknown word means nothing. */
const MEANINGS: [string, number[]][] = [
  ["[UNK]", [0, 0, 0, 0]],
  ["[CLS]", [1, 0, 0, 0]],
  ["[SEP]", [0, 1, 0, 0]],
  ["tide tides ebb", [0, 0, 8, 0]],
  ["wind winds gale", [0, 0, 0, 8]],
];
const WORDS = MEANINGS.flatMap(([words, vector]) =>
  words.split(" ").map((word) => ({ word, vector })),
);

const varint = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)];

/** One field of a protocol buffer. The numbers below are those of onnx.proto. */
function field(number: number, ...parts: (number | string | Buffer)[]): Buffer {
  if (typeof parts[0] === "number")
    return Buffer.from([...varint(number * 8), ...varint(parts[0])]);
  const bytes = Buffer.concat(parts.map((part) => Buffer.from(part as string)));
  return Buffer.concat([Buffer.from([...varint(number * 8 + 2), ...varint(bytes.length)]), bytes]);
}

/** A real ONNX model of one step, which looks each token up in a table. */
function weights(rows: number): Buffer {
  const [FLOAT, INT64] = [1, 7];
  const typed = (type: number) => field(2, field(1, field(1, type)));
  const table = Float32Array.from(WORDS.slice(0, rows).flatMap(({ vector }) => vector));
  const graph = [
    field(1, field(1, "table"), field(1, "input_ids"), field(2, "states"), field(4, "Gather")),
    field(2, "tiny"),
    field(
      5,
      field(1, rows),
      field(1, 4),
      field(2, FLOAT),
      field(8, "table"),
      field(9, Buffer.from(table.buffer)),
    ),
    field(11, field(1, "input_ids"), typed(INT64)),
    field(12, field(1, "states"), typed(FLOAT)),
  ];
  return Buffer.concat([field(1, 8), field(7, ...graph), field(8, field(2, 13))]);
}

const TOKENIZER = {
  added_tokens: [],
  normalizer: { type: "BertNormalizer", lowercase: true, clean_text: true },
  pre_tokenizer: { type: "BertPreTokenizer" },
  post_processor: { type: "BertProcessing", cls: ["[CLS]", 1], sep: ["[SEP]", 2] },
  decoder: null,
  model: {
    type: "WordPiece",
    unk_token: "[UNK]",
    continuing_subword_prefix: "##",
    vocab: Object.fromEntries(WORDS.map(({ word }, id) => [word, id])),
  },
};

export type ModelFiles = Record<string, string | Buffer>;

export const TINY_MODEL: ModelFiles = {
  "tokenizer.json": JSON.stringify(TOKENIZER),
  "onnx/model.onnx": weights(WORDS.length),
};

/** Its table lacks the last row, so the word "gale" makes it fail as it runs. */
export const FAILING_MODEL: ModelFiles = {
  ...TINY_MODEL,
  "onnx/model.onnx": weights(WORDS.length - 1),
};

export function writeModel(folder: string, files = TINY_MODEL): string {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export const TINY_ON_HUB: HubModel = {
  id: "test/tiny",
  files: Object.entries(TINY_MODEL).map(([name, content]) => ({
    path: name,
    bytes: Buffer.byteLength(content),
    sha256: createHash("sha256").update(content).digest("hex"),
  })),
};
