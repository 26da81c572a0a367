import { Share2 } from "lucide-react";
import { useParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useMe } from "../account/me";
import { Button } from "../ui/button";
import { LazyShareDialog } from "./lazy-share-dialog";

/** On the page of a version, it offers that version first. */
export function ShareButton(): ReactNode {
  const { number } = useParams<{ number?: string }>();
  const [isOpen, setOpen] = useState(false);
  if (!useMe().may("edit")) return null;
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
