import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button } from "./button";

export const OVERLAY = "fixed inset-0 z-40 bg-black/45";
export const SHEET =
  "-translate-x-1/2 fixed top-[8dvh] left-1/2 z-50 flex max-h-[84dvh] w-[calc(100%-1.5rem)] flex-col rounded-xl border border-edge bg-surface shadow-2xl outline-none";

export interface DialogProps {
  title: string;
  description: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function DialogSheet(props: DialogProps): ReactNode {
  const { title, description, wide, onClose, children } = props;
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={OVERLAY} />
        <Radix.Content
          className={clsx(SHEET, wide ? "max-w-3xl" : "max-w-md")}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        >
          <div className="px-5 pt-4 pr-14">
            <Radix.Title className="wrap-anywhere font-semibold text-base">{title}</Radix.Title>
            <Radix.Description className="wrap-anywhere text-muted">
              {description}
            </Radix.Description>
          </div>
          <div className="flex flex-col gap-4 overflow-y-auto p-5 *:shrink-0">{children}</div>
          <Radix.Close asChild>
            <Button tone="quiet" size="icon" aria-label="Close" className="absolute top-3 right-3">
              <X />
            </Button>
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
