import type { NextConfig } from "next";
import { DATA_POLICY, STATIC_FILE_POLICY } from "./lib/content-policy";

// An import may carry a 100 MB archive.
const LARGEST_REQUEST = "110mb";

// Next would gzip each script at every request. The build has left a smaller copy in Brotli.
const BROTLI_SCRIPT = {
  source: "/_next/static/chunks/:name([^/]+\\.js)",
  has: [{ type: "header" as const, key: "accept-encoding", value: "(?:.*, *)?br(?: *,.*)?" }],
};
const brotliScripts = process.env.NODE_ENV === "production" ? [BROTLI_SCRIPT] : [];

export default {
  output: "standalone",
  // Or a lock file in any folder above the checkout, such as the home folder, would be the root.
  outputFileTracingRoot: process.cwd(),
  // `npm test` checks the types, so a build need not do it again.
  typescript: { ignoreBuildErrors: true },
  // As in the command line. The build for Node reads process.env at every token.
  turbopack: { resolveAlias: { yaml: "./node_modules/yaml/browser/index.js" } },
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
  rewrites: async () => ({
    beforeFiles: brotliScripts.map((script) => ({
      ...script,
      destination: "/_next/static/brotli/:name",
    })),
    // A browser asks for this when the address changes while the icon's link is being replaced.
    afterFiles: [{ source: "/favicon.ico", destination: "/icon.svg" }],
  }),
  headers: async () => [
    ...brotliScripts.map((script) => ({
      ...script,
      headers: [
        { key: "Content-Encoding", value: "br" },
        { key: "Vary", value: "Accept-Encoding" },
      ],
    })),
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
