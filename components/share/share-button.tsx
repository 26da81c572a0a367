import { Share2 } from "lucide-react";
import { useParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useMe } from "../account/me";
import { usePageCommands } from "../shell/page-commands";
import { Button } from "../ui/button";
import { LazyShareDialog } from "./lazy-share-dialog";

/** On the page of a version, it offers that version first. */
export function ShareButton(): ReactNode {
  const { number } = useParams<{ number?: string }>();
  const [isOpen, setOpen] = useState(false);
  const mayShare = useMe().may("edit");
  usePageCommands(
    mayShare ? [{ label: "Share", icon: Share2, isMinor: true, run: () => setOpen(true) }] : [],
  );
  if (!mayShare) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Share2 /> Share
      </Button>
      {isOpen && (
        <LazyShareDialog version={Number(number) || null} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
