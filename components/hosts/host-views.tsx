import type { ReactNode } from "react";
import { readContent, targetsOf } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { convertContent } from "@/lib/formats/convert";
import { FORMAT_IDS, FORMAT_LABELS } from "@/lib/formats/format-id";
import { seeAsHost } from "@/lib/hosts/see-as-host";
import { describeFailure } from "@/lib/result";
import { plural } from "@/lib/text/plural";
import { describeTools } from "../preview/describe-tools";
import { Badge } from "../ui/badge";
import { Callout } from "../ui/callout";
import { TabPage } from "../ui/page";
import { Sentence } from "../ui/sentence";
import { Split, SplitScroller } from "../ui/split";
import { HostButton } from "./host-button";
import { HostDetail, type Shipment } from "./host-detail";

interface Props {
  slug: string;
  content: AgentContent;
  /** As the address has it. */
  host: string | undefined;
}

/** The draft as it would be exported to each format, and what that host would make of it. */
export function HostViews({ slug, content, host }: Props): ReactNode {
  const { failure } = readContent(content);
  if (failure) {
    return (
      <TabPage>
        <Callout tone="bad">
          <Sentence text={describeFailure(failure)} /> No host can use the draft until then.
        </Callout>
      </TabPage>
    );
  }

  const shipments = FORMAT_IDS.map((format): Shipment => {
    const conversion = convertContent(content, format);
    return { format, ...conversion, view: seeAsHost(format, conversion.files[0]) };
  });
  const selected = FORMAT_IDS.find((format) => format === host) ?? content.format;
  const targets = targetsOf(content);
  const shown = shipments.find(({ format }) => format === selected);
  return (
    <Split
      left={
        <SplitScroller>
          <div>
            <h2 className="font-semibold text-base">What each host will see</h2>
            <p className="text-muted">
              The draft as Muster would export it, read as each host reads.
            </p>
          </div>
          <ul className="divide-y overflow-hidden rounded-lg border">
            {shipments.map((shipment) => (
              <li key={shipment.format}>
                <HostButton
                  href={shipment.format === content.format ? "?" : `?host=${shipment.format}`}
                  isShown={shipment === shown}
                >
                  <HostLine {...shipment} isTarget={targets.includes(shipment.format)} />
                </HostButton>
              </li>
            ))}
          </ul>
        </SplitScroller>
      }
      right={
        <SplitScroller>
          {shown && <HostDetail slug={slug} content={content} {...shown} />}
        </SplitScroller>
      }
    />
  );
}

function HostLine({ format, view, losses, isTarget }: Shipment & { isTarget: boolean }): ReactNode {
  return (
    <>
      <span className="min-w-0 flex-1">
        <span className="font-medium">{FORMAT_LABELS[format]}</span>
        {isTarget && <span className="ml-2 whitespace-nowrap text-muted text-xs">meant for</span>}
        <span className="block truncate text-muted text-xs">
          {!view && "No host loads this format by itself"}
          {view &&
            (view.loads ? describeTools(view.tools, view.denied) : <Sentence text={view.reason} />)}
        </span>
      </span>
      <span className="shrink-0 text-muted text-xs max-sm:hidden">
        {losses.length > 0 ? plural(losses.length, "loss", "losses") : "Nothing lost"}
      </span>
      <span className="flex w-24 shrink-0 justify-end">
        <Verdict view={view} widens={losses.some(({ widens }) => widens)} />
      </span>
    </>
  );
}

function Verdict({ view, widens }: Pick<Shipment, "view"> & { widens: boolean }): ReactNode {
  if (view && !view.loads) return <Badge tint="bad">Will not load</Badge>;
  if (view?.failsWhenCalled) return <Badge tint="bad">Fails when run</Badge>;
  if (widens) return <Badge tint="warn">Widens access</Badge>;
  return view && <Badge tint="good">Loads</Badge>;
}
