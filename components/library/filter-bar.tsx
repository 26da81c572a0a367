"use client";

import { Search } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import { DIVISIONS } from "@/lib/agent/vocabulary";
import type { KindFilter, LibraryFilter } from "@/lib/design/library-filter";
import { FORMAT_IDS, FORMAT_LABELS, TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { Select } from "../ui/select";
import { libraryUrl } from "./library-url";

const TYPING_PAUSE_MS = 150;

export function FilterBar({ filter, tags }: { filter: KindFilter; tags: string[] }): ReactNode {
  const router = useRouter();
  const box = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);
  const isAgents = filter.kind === "agent";
  const offeredTags = [...new Set(filter.tag ? [...tags, filter.tag] : tags)];
  const go = (change: LibraryFilter) => router.push(libraryUrl(filter, change));

  // The URL lags behind the keyboard, so it writes to the box only when nobody is typing there.
  useEffect(() => {
    if (box.current && box.current !== document.activeElement) box.current.value = filter.q ?? "";
    return () => {
      if (!box.current) window.clearTimeout(timer.current);
    };
  }, [filter.q]);

  function search(q: string): void {
    window.clearTimeout(timer.current);
    timer.current = window.setTimeout(
      () => router.replace(libraryUrl(filter, { q })),
      TYPING_PAUSE_MS,
    );
  }

  return (
    <search className="grid grid-cols-2 gap-2 lg:flex">
      <span className="relative col-span-2 flex-1">
        <Search className="absolute top-2 left-2.5 text-muted" />
        <input
          ref={box}
          type="search"
          aria-label={`Search ${filter.kind}s`}
          placeholder={`Search names, descriptions${isAgents ? ", tags and prompts" : " and members"}`}
          defaultValue={filter.q}
          onChange={({ target }) => search(target.value)}
          className="control pl-8"
        />
      </span>
      <Select
        aria-label="Format"
        value={filter.format ?? ""}
        options={[
          { value: "", label: "Any format" },
          ...(isAgents ? FORMAT_IDS : TEAM_FORMAT_IDS).map((id) => ({
            value: id,
            label: FORMAT_LABELS[id],
          })),
        ]}
        onChange={(format) => go({ format: format || undefined })}
      />
      {isAgents && (
        <Select
          aria-label="Division"
          value={filter.division ?? ""}
          options={[
            { value: "", label: "Any division" },
            ...DIVISIONS.map((division) => ({ value: division, label: division })),
          ]}
          onChange={(division) => go({ division })}
        />
      )}
      {offeredTags.length > 0 && (
        <Select
          aria-label="Tag"
          className="lg:max-w-40"
          value={filter.tag ?? ""}
          options={[
            { value: "", label: "Any tag" },
            ...offeredTags.map((tag) => ({ value: tag, label: tag })),
          ]}
          onChange={(tag) => go({ tag })}
        />
      )}
      <Select
        aria-label="Findings"
        value={filter.findings ?? ""}
        options={[
          { value: "", label: "Any findings" },
          { value: "errors", label: "With errors" },
          { value: "warnings", label: "With warnings" },
          { value: "clean", label: "Clean" },
        ]}
        onChange={(findings) => go({ findings: findings || undefined })}
      />
      <Select
        aria-label="Order"
        value={filter.sort ?? ""}
        options={[
          { value: "", label: filter.q ? "Best match" : "Last edited" },
          { value: "name", label: "By name" },
          { value: "findings", label: "Most findings" },
        ]}
        onChange={(sort) => go({ sort: sort || undefined })}
      />
    </search>
  );
}
