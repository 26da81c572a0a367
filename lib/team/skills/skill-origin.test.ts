import { expect, it } from "vitest";
import type { Skill } from "../member";
import { describeOrigin, originOf } from "./skill-origin";

function described(source: string, sourceType: Skill["sourceType"] = "git"): string {
  const origin = originOf({ id: "tides", source, sourceType });
  return origin.ok ? describeOrigin(origin.value) : origin.error.message;
}

it.each<[string, Skill["sourceType"], string]>([
  ["Port/Skills", "github", "GitHub port/skills"],
  ["https://github.com/port/skills.git#v2", "git", "GitHub port/skills at v2"],
  ["git@git.example.com:port/skills.git", "git", "Git ssh://git@git.example.com/port/skills"],
  ["https://git.example.com/port/skills/", "github", "Git https://git.example.com/port/skills"],
  ["file:///srv/skills", "local", "Git file:///srv/skills"],
  ["/srv/skills#main", "git", "Git /srv/skills at main"],
  ["~/skills/", null, "Folder ~/skills"],
  ["sea/charts", "local", "Folder sea/charts"],
  ["", "local", "This machine"],
  ["", "cloud-hub", "ClawHub tides"],
])("reads %j of type %s", (source, type, words) => {
  expect(described(source, type)).toBe(words);
});

it.each([
  ["--upload-pack=x", "does not name a repository"],
  ["ext::x", "does not name a repository"],
  ["git://git.example.com/skills", "does not name a repository"],
  ["ssh://-x/skills", "does not name a repository"],
  ["file://other/skills", "does not name a repository"],
  ["https://git.example.com/port/..%2fprivate", "does not name a repository"],
  ["file:///srv/%ff", "does not name a repository"],
  ["port/skills#--force", "no branch or tag"],
  ["http://git.example.com/skills", "changed on its way"],
  ["https://token@git.example.com/skills", "holds credentials"],
  ["/srv/a\nb", "control character"],
])("refuses %j", (source, words) => {
  expect(described(source)).toContain(words);
});
