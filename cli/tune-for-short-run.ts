import v8 from "node:v8";

/**
 * Node 20 starts optimising functions so early that a command is over before this pays: on 1,000
 * files it takes a third of the processor time. With a higher threshold only the hottest code is
 * optimised. Later versions of V8 do not have this flag.
 *
 * The same goes for Prisma's WebAssembly: optimising it took half the time of a `muster list`.
 */
export function tuneForShortRun(): void {
  if (!process.versions.node.startsWith("20.")) return;
  v8.setFlagsFromString("--interrupt-budget=2000000");
  v8.setFlagsFromString("--wasm-tiering-budget=100000000");
}
