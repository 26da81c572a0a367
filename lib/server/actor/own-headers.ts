// The studio sets these on each request, over whatever the client sent under the same names.

/** The token of the share link that the request's path is under. */
export const LINK_HEADER = "x-muster-link";

/** The path and query that were asked for, to return to after signing in. */
export const PAGE_HEADER = "x-muster-page";

/** What the page's inline scripts must bear to run. */
export const NONCE_HEADER = "x-muster-nonce";

/** The address at the other end of the connection. */
export const PEER_HEADER = "x-muster-peer";
