import { type ChildProcess, fork } from "node:child_process";
import path from "node:path";
import { SHORT_LIVED } from "./running-studio";

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

type RunCommand = (
  args: readonly string[],
  where?: { cwd?: string; env?: NodeJS.ProcessEnv },
) => Promise<Run>;

/**
 * Runs commands in turn in one process that stays, as starting costs more than most of them do.
 * A test of start-up, streams, signals or several processes starts processes of its own.
 */
export function residentCli(cliFile: string): RunCommand {
  let child: ChildProcess | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  function ask(request: object): Promise<Run> {
    if (!child?.connected) {
      const script = path.join(import.meta.dirname, "resident-cli-process.mjs");
      child = fork(script, [cliFile], { execArgv: SHORT_LIVED });
    }
    const asked = child;
    return new Promise((resolve, reject) => {
      const ended = (status: number | null): void =>
        reject(new Error(`The command line ended with ${status}.`));
      asked.once("exit", ended).once("message", (run: Run) => {
        asked.off("exit", ended);
        resolve(run);
      });
      asked.send(request);
    });
  }

  return (args, { cwd = process.cwd(), env = process.env } = {}) => {
    const run = turn.then(() => ask({ args, cwd, env: { ...env } }));
    turn = run.catch(() => {});
    return run;
  };
}
