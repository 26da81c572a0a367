import type { LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  run: () => void;
}

interface Props {
  label: string;
  items: readonly MenuItem[];
  button: HTMLElement;
  onClose: () => void;
}

/** An open menu. The button is not Radix's own, so an unseen trigger lies over it as the anchor. */
export function MenuList({ label, items, button, onClose }: Props): ReactNode {
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Trigger className="invisible absolute inset-0" />
      <DropdownMenu.Portal container={button.closest("main")}>
        <DropdownMenu.Content
          aria-label={label}
          aria-labelledby={undefined}
          ref={focusFirstItem}
          align="end"
          sideOffset={4}
          // A press on the button closes the menu by itself.
          onInteractOutside={(event) =>
            event.target instanceof Node && button.contains(event.target) && event.preventDefault()
          }
          onEscapeKeyDown={() => button.focus()}
          className="z-50 min-w-48 rounded-lg border border-edge bg-surface p-1 shadow-lg outline-none"
        >
          {items.map(({ label, icon: Icon, run }) => (
            <DropdownMenu.Item
              key={label}
              onSelect={() => {
                // First, so that a dialog which this opens knows where to return.
                button.focus();
                run();
              }}
              className="flex h-8 cursor-pointer items-center gap-2 rounded-md px-2 outline-none data-highlighted:bg-sunken"
            >
              <Icon className="text-muted" />
              {label}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/** Radix does so only after a key that it has heard itself, and it came too late for that one. */
function focusFirstItem(menu: HTMLElement | null): void {
  const focus = () =>
    menu?.querySelector<HTMLElement>("[role=menuitem]")?.focus({ preventScroll: true });
  menu?.addEventListener("focus", focus, { once: true });
}
