import { after } from "next/server";
import { serveApi } from "@/lib/server/api/serve-api";

export const dynamic = "force-dynamic";

function serve(request: Request): Promise<Response> {
  return serveApi(request, after);
}

// Every method comes in, so that a wrong one is refused in the API's own shape.
export {
  serve as DELETE,
  serve as GET,
  serve as HEAD,
  serve as OPTIONS,
  serve as PATCH,
  serve as POST,
  serve as PUT,
};
