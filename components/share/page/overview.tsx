import type { ComponentProps, ReactNode } from "react";
import type { Failure } from "@/lib/result";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { Callout } from "../../ui/callout";
import { Facts } from "../../ui/facts";
import { Link } from "../../ui/link";
import { Page } from "../../ui/page";
import { Sentence } from "../../ui/sentence";
import { Verdict } from "./verdict";

interface Props {
  page: SharedPage;
  lead: string;
  failure?: Pick<Failure, "message"> | null;
  /** It takes the whole width. */
  picture?: ReactNode;
  facts: ComponentProps<typeof Facts>["facts"];
  children: ReactNode;
}

/** What a guest sees first, of either kind of design. */
export function Overview(props: Props): ReactNode {
  const { page, lead, failure, picture, facts, children } = props;
  return (
    <Page>
      {lead && (
        <p dir="auto" className="wrap-anywhere max-w-3xl whitespace-pre-line text-base">
          {lead}
        </p>
      )}
      {failure && (
        <Callout tone="warn">
          It cannot be read just now, so this is its text. <Sentence text={failure.message} />
        </Callout>
      )}
      {picture}
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-6 lg:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="flex flex-col divide-y *:py-4 *:first:pt-0 *:last:pb-0 lg:sticky lg:top-6 lg:order-last">
          {facts.length > 0 && (
            <section aria-label="About" className="flex flex-col gap-2">
              <h2 className="font-semibold">About</h2>
              <Facts facts={facts} />
            </section>
          )}
          <section aria-label="Evaluation" className="flex flex-col items-start gap-2">
            <h2 className="font-semibold">Evaluation</h2>
            <Verdict page={page} />
            <Link href="?tab=results" className="link">
              See the findings
            </Link>
          </section>
        </div>
        <div className="flex flex-col gap-5">{children}</div>
      </div>
    </Page>
  );
}
