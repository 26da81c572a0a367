import type { NextConfig } from "next";

// An import may carry a 100 MB archive.
const LARGEST_REQUEST = "110mb";

const CONTENT_POLICY = [
  "default-src 'self' 'unsafe-inline' data: blob:",
  process.env.NODE_ENV === "development" && "script-src 'self' 'unsafe-inline' 'unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
];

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
    serverActions: { bodySizeLimit: LARGEST_REQUEST },
    proxyClientMaxBodySize: LARGEST_REQUEST,
  },
  // A browser asks for this when the address changes while the icon's link is being replaced.
  rewrites: async () => [{ source: "/favicon.ico", destination: "/icon.svg" }],
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "Content-Security-Policy", value: CONTENT_POLICY.filter(Boolean).join("; ") },
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "Referrer-Policy", value: "same-origin" },
      ],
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
