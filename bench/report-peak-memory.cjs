// Preloaded into a measured process: as it exits, it writes its peak memory in KB to descriptor 3.
const fs = require("node:fs");

process.on("exit", () => {
  // On Linux, maxRSS starts from the size of the parent process, and VmHWM does not.
  const status = process.platform === "linux" ? fs.readFileSync("/proc/self/status", "utf8") : "";
  const kilobytes = /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS;
  fs.writeSync(3, String(kilobytes));
});
