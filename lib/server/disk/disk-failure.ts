import { describeFailure, type Failure, fail, type Result } from "@/lib/result";

type Explanation = Pick<Failure, "message" | "remedy">;

const NO_PERMISSION: Explanation = {
  message: "Permission is denied.",
  remedy: "Change the permissions, or run Muster as a user who has them.",
};

const FILE_FOR_FOLDER: Explanation = {
  message: "Part of this path is a file, where a folder is needed.",
  remedy: "Check the path, or move that file away.",
};

const EXPLANATIONS: Readonly<Record<string, Explanation>> = {
  ENOENT: { message: "There is no such file or folder.", remedy: "Check the path's spelling." },
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  ENOTDIR: FILE_FOR_FOLDER,
  EEXIST: FILE_FOR_FOLDER,
  EISDIR: { message: "This is a folder, where a file is needed.", remedy: "Move the folder away." },
  ELOOP: { message: "This link leads back to itself.", remedy: "Mend the link or remove it." },
  ENAMETOOLONG: { message: "The path is too long for this disk.", remedy: "Use a shorter name." },
  ENOSPC: { message: "The disk is full.", remedy: "Free some space and try again." },
  EROFS: { message: "The disk is read-only.", remedy: "Choose a folder on another disk." },
};

/** The code of an error raised by the operating system. Anything else is a bug, and is rethrown. */
export function systemCodeOf(error: unknown): string {
  if (error instanceof Error && "syscall" in error && "code" in error) return String(error.code);
  throw error;
}

/** The cause and the remedy of a failed disk operation, in plain words. */
export function explainDiskError(error: unknown): Explanation {
  const code = systemCodeOf(error);
  return (
    EXPLANATIONS[code] ?? {
      message: `The system answered ${code}.`,
      remedy: "Check the disk and try again.",
    }
  );
}

export function describeDiskError(error: unknown): string {
  return describeFailure(explainDiskError(error));
}

export function cannotWrite(name: string, error: unknown): Result<never> {
  const { message, remedy } = explainDiskError(error);
  return fail("unavailable", `${name} could not be written. ${message}`, remedy);
}
