import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { CREWAI_VERSION } from "@/lib/formats/team/crewai/crew";
import { cacheFolder, installOnce } from "./install-hosts";

const run = promisify(execFile);

const REQUIREMENT = `crewai[tools]==${CREWAI_VERSION}`;
/** It installs CrewAI's 150 packages in seconds, where pip takes minutes. */
const UV = "uv==0.13.15";
const PYTHONS = ["python3", "python3.13", "python3.12", "python3.11", "python3.10"];
const IS_SUITABLE = "import ensurepip, sys; sys.exit(not (3, 10) <= sys.version_info < (3, 14))";

/**
 * The Python of a virtual environment that has CrewAI. It is not part of the global set-up, so that
 * a machine without a suitable Python can still test the other hosts.
 */
export async function installCrewai(): Promise<string> {
  const folder = cacheFolder("crewai", CREWAI_VERSION);
  await installOnce(folder, async (staging) => {
    await run(await suitablePython(), ["-m", "venv", staging]);
    const python = pythonIn(staging);
    try {
      await run(python, ["-m", "pip", "install", "--quiet", UV]);
      await run(python, ["-m", "uv", "pip", "install", "-q", "--python", python, REQUIREMENT]);
    } catch {
      // uv does not read pip's settings, so behind a mirror it may reach no index.
      await run(python, ["-m", "pip", "install", "--quiet", REQUIREMENT]);
    }
  });
  return pythonIn(folder);
}

function pythonIn(environment: string): string {
  return path.join(environment, "bin", "python");
}

async function suitablePython(): Promise<string> {
  const candidates = process.env.MUSTER_PYTHON ? [process.env.MUSTER_PYTHON] : PYTHONS;
  for (const python of candidates) {
    if (await run(python, ["-c", IS_SUITABLE]).catch(() => null)) return python;
  }
  throw new Error(
    `CrewAI ${CREWAI_VERSION} needs Python 3.10 to 3.13 with its venv module (on Debian, the ` +
      `package python3-venv). Tried: ${candidates.join(", ")}. Install one, or name it in MUSTER_PYTHON.`,
  );
}
