import { writeFileSync } from "node:fs";
import { describeRules } from "@/lib/rules/describe-rules";

writeFileSync(new URL("../docs/rules.md", import.meta.url), describeRules());
