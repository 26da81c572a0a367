import type { Division } from "@/lib/agent/vocabulary";

/** For jobs that match no topic. The first division whose words appear is taken. */
export const DIVISION_CUES: readonly (readonly [Division, string])[] = [
  ["Spatial Computing", "3d|headset|immersive|hologram|三维"],
  ["Testing", "qa|tester|regression|测试"],
  [
    "Engineering",
    "code|codebase|software|api|server|database|repository|repo|git|cli|sdk|script|compiler|firmware|linux|cloud|aws|azure|gcp|developer|programmer|rust|golang|java|kotlin|swift|c++|c#|ruby|rails|php|laravel|elixir|dotnet|bash|powershell|regex|json|yaml|solidity|smart contract|redis|kafka|postgres|postgresql|mysql|mongodb|nginx|dns|webhook|代码|软件|数据库|服务器|开发",
  ],
  [
    "Design",
    "ui|logo|icon|typography|illustration|layout|palette|visual|animation|graphic|界面|视觉|海报",
  ],
  [
    "Marketing",
    "marketing|brand|advertising|ad|sales|press release|influencer|growth|podcast|youtube|营销|推广|广告|销售|品牌",
  ],
  ["Support", "support|helpdesk|customer|complaint|refund|客户|售后"],
  [
    "Project Management",
    "project|meeting|deadline|stakeholder|jira|retrospective|okr|calendar|项目|会议|日程",
  ],
  ["Product", "product|feature|roadmap|funnel|产品"],
  [
    "Specialized",
    "legal|law|patent|tax|finance|financial|insurance|loan|mortgage|payroll|medical|clinical|patient|health|hr|employee|hiring|compliance|regulation|regulatory|student|education|scientific|real estate|supply chain|inventory|logistics|procurement|法律|专利|税务|财务|保险|医疗|病历|员工|合规|学生|库存|物流",
  ],
];
