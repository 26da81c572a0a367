// biome-ignore lint/style/noRestrictedImports: This is the one place that wraps it.
import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/**
 * Every page is rendered when it is asked for, so a prefetch would bring nothing to show. It would
 * cost some 30 requests a page, and have the server load pages that nobody opens.
 */
export function Link(props: Omit<ComponentProps<typeof NextLink>, "prefetch">): ReactNode {
  return <NextLink {...props} prefetch={false} />;
}
