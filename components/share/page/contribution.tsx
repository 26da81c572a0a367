import { PencilLine } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useMe } from "../../account/me";
import type { DiscussionProps } from "../../threads/discussion";
import { EmptyState, Page } from "../../ui/page";
import { NameForm } from "./name-form";

const Discussion = dynamic(() => import("../../threads/discussion").then((m) => m.Discussion));

/** The tabs in which a guest writes, which first ask for a name: the comments, or else the editor. */
export function Contribution({ discussed }: { discussed?: DiscussionProps }): ReactNode {
  const isNamed = useMe().may("comment");
  if (!discussed) {
    return (
      <EmptyState
        icon={PencilLine}
        title="Give a name to edit"
        text="You need no account. Your changes go into the draft as you type, under this name."
      >
        <NameForm />
      </EmptyState>
    );
  }
  return (
    <Page>
      {!isNamed && (
        <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3 rounded-lg border bg-canvas p-4">
          <div className="min-w-0 flex-1 basis-64 self-center">
            <h2 className="font-semibold text-base">Give a name to comment</h2>
            <p className="text-muted">
              You need no account. The studio's members and others with this link see what you
              write.
            </p>
          </div>
          <NameForm />
        </div>
      )}
      <Discussion {...discussed} />
    </Page>
  );
}
