import type { NextConfig } from "next";
import { DATA_POLICY, STATIC_FILE_POLICY } from "./lib/content-policy";

// An import may carry a 100 MB archive.
const LARGEST_REQUEST = "110mb";

export default {
  output: "standalone",
  // Or a lock file in any folder above the checkout, such as the home folder, would be the root.
  outputFileTracingRoot: process.cwd(),
  images: { unoptimized: true },
  poweredByHeader: false,
  agentRules: false,
  // In development Next prints each action's arguments, and those include keys and passwords.
  logging: { serverFunctions: false },
  experimental: {
    agentUpgrade: false,
    // Loading every page at the start costs half a second and 30 MB, mostly for pages never opened.
    preloadEntriesOnStart: false,
    serverActions: { bodySizeLimit: LARGEST_REQUEST },
    proxyClientMaxBodySize: LARGEST_REQUEST,
  },
  // A browser asks for this when the address changes while the icon's link is being replaced.
  rewrites: async () => [{ source: "/favicon.ico", destination: "/icon.svg" }],
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        // proxy.ts gives each page a policy of its own instead.
        { key: "Content-Security-Policy", value: DATA_POLICY },
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "Referrer-Policy", value: "same-origin" },
      ],
    },
    {
      source: "/_next/static/:path*",
      headers: [{ key: "Content-Security-Policy", value: STATIC_FILE_POLICY }],
    },
    {
      // The address of a shared page is its key. Its stylesheet asks for fonts under its own policy.
      source: "/:under(s|_next)/:path*",
      headers: [
        { key: "Referrer-Policy", value: "no-referrer" },
        { key: "X-Robots-Tag", value: "noindex, nofollow, noarchive" },
      ],
    },
  ],
} satisfies NextConfig;
