import { ClipboardPaste, FlaskConical } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, startTransition, useState } from "react";
import { MODELS_PAGE } from "@/lib/models/faults";
import type { TestResults } from "@/lib/server/test/get-test-results";
import { useOpenDesign } from "../editor/draft-provider";
import { useIsLocked } from "../editor/use-is-locked";
import { Button } from "../ui/button";
import { Link } from "../ui/link";

const RecordDialog = dynamic(
  () => import("./record-dialog").then((module) => module.RecordDialog),
  { ssr: false },
);
const StartDialog = dynamic(() => import("./start-dialog").then((module) => module.StartDialog), {
  ssr: false,
});

interface Props extends Pick<TestResults, "model" | "requiresRealTest"> {
  onStarted: (run: number | null) => void;
}

/** What a test would run on, and the two ways to start one. */
export function TestStarter({ model, requiresRealTest, onStarted }: Props): ReactNode {
  const { design } = useOpenDesign();
  const isLocked = useIsLocked();
  const [dialog, setDialog] = useState<"start" | "record" | null>(null);
  const handlers = {
    onClose: () => setDialog(null),
    onStarted(run: number | null) {
      // The dialog stays until the page has the test to show.
      startTransition(() => {
        setDialog(null);
        onStarted(run);
      });
    },
  };
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <p className="wrap-anywhere min-w-0 flex-1 basis-72 text-muted">
        {model ? (
          `The official test runs a version's cases on ${model}.`
        ) : (
          <>
            There is no default model, so cases are graded on the host's recorded output. An owner
            can set one in{" "}
            <Link href={MODELS_PAGE} className="link">
              Settings
            </Link>
            .
          </>
        )}
        {requiresRealTest && " Nothing is published until every case has passed."}
      </p>
      {!isLocked && (
        <div className="flex flex-wrap gap-2">
          {model && (
            <Button disabled={design.test !== null} onClick={() => setDialog("start")}>
              <FlaskConical /> Run the test
            </Button>
          )}
          <Button onClick={() => setDialog("record")}>
            <ClipboardPaste /> Record output
          </Button>
        </div>
      )}
      {dialog === "start" && model && <StartDialog model={model} {...handlers} />}
      {dialog === "record" && <RecordDialog {...handlers} />}
    </div>
  );
}
