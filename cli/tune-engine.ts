import v8 from "node:v8";

/** These were measured on Node 20's V8, and later versions lack some of the flags. */
export function tuneEngine(run: "short" | "long"): void {
  if (!process.versions.node.startsWith("20.")) return;
  // Optimising Prisma's WebAssembly took half the time of a `muster list`, and 65 MB of a server.
  v8.setFlagsFromString("--wasm-tiering-budget=100000000");
  if (run === "short") {
    // Most commands are over before optimising all but the hottest code pays. On 1,000 files it took
    // a third of the processor time.
    v8.setFlagsFromString("--interrupt-budget=2000000");
  } else {
    // On a machine with much memory, V8 would let the heap grow fourfold between collections.
    v8.setFlagsFromString("--heap-growing-percent=30");
  }
}
