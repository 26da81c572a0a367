import { clsx } from "clsx";
import { LoaderCircle } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "./link";
import { LinkProgress } from "./link-progress";

const TONES = {
  primary: "border-transparent bg-accent text-on-accent hover:bg-accent/90",
  plain: "border-edge bg-surface hover:bg-sunken",
  quiet: "border-transparent text-muted hover:bg-sunken hover:text-ink",
};

const SIZES = { normal: "h-8 px-3", small: "h-6 px-2 text-xs", icon: "size-8" };

interface Look {
  tone?: keyof typeof TONES;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({ tone = "plain", size = "normal", className }: Look = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md border",
    "font-medium transition-colors disabled:pointer-events-none disabled:opacity-50",
    TONES[tone],
    SIZES[size],
    className,
  );
}

type ButtonProps = Look & ComponentProps<"button"> & { busy?: boolean };

export function Button({
  tone,
  size,
  className,
  busy,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={buttonClass({ tone, size, className })}
      {...props}
      disabled={props.disabled || busy}
    >
      {busy && <LoaderCircle className="animate-spin" />}
      {children}
    </button>
  );
}

type ButtonLinkProps = Look & ComponentProps<typeof Link>;

export function ButtonLink({
  tone,
  size,
  className,
  children,
  ...props
}: ButtonLinkProps): ReactNode {
  return (
    <Link className={buttonClass({ tone, size, className })} {...props}>
      {children}
      <LinkProgress />
    </Link>
  );
}
