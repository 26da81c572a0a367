import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";
import { ReviseAnswers } from "@/components/flow/revise-answers";

export default async function AnswersPage({ params }: DesignRoute): Promise<ReactNode> {
  await loadDesignAt((await params).slug, "/answers");
  return <ReviseAnswers />;
}
