import { useSearchParams } from "next/navigation";
import { useMemo } from "react";
import { readToolRequest, type ToolRequest } from "@/lib/catalog/tool-request";

export function useToolRequest(): ToolRequest {
  const query = useSearchParams();
  return useMemo(() => readToolRequest(query), [query]);
}
