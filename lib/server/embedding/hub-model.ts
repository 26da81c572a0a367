import path from "node:path";
import envPaths from "env-paths";

export interface HubFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** A model on the hub, pinned by its files' hashes so that every mirror must give the same one. */
export interface HubModel {
  id: string;
  files: readonly HubFile[];
}

export const HUB_MODEL: HubModel = {
  id: "Xenova/all-MiniLM-L6-v2",
  files: [
    {
      path: "config.json",
      bytes: 650,
      sha256: "7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7",
    },
    {
      path: "tokenizer_config.json",
      bytes: 366,
      sha256: "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3",
    },
    {
      path: "tokenizer.json",
      bytes: 711_661,
      sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    },
    {
      path: "onnx/model_quantized.onnx",
      bytes: 22_972_370,
      sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    },
  ],
};

export function bytesOf({ files }: HubModel): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Shared by all of a user's studios and commands. Everything in it can be made again. */
function cacheFolder(): string {
  return path.resolve(process.env.MUSTER_CACHE || envPaths("muster", { suffix: "" }).cache);
}

/** It exists only once every file has arrived and been checked. */
export function downloadFolder({ id }: HubModel): string {
  // Otherwise the build ships every file of the project that has "models" in its path.
  return path.join(/* turbopackIgnore: true */ cacheFolder(), "models", id.replace("/", "--"));
}

export function vectorFolder(): string {
  return path.join(/* turbopackIgnore: true */ cacheFolder(), "vectors");
}
