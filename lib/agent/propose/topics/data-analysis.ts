import type { Topic } from "../topic";

export const dataAnalysis: Topic = {
  id: "data-analysis",
  division: "Specialized",
  medium: "business",
  evidence: [
    "data analyst|data analysis|data scientist|dataset|sales data|sales figure|kpi|business metric|csv|spreadsheet|数据分析|销售数据|经营数据|业务数据",
  ],
  broad: true,
  tags: ["data-analysis", "metrics", "reporting"],
  does: ["analyse", "calculate", "summarise"],
  needs: ["Bash"],
  en: {
    subject: "data",
    expertise:
      "You know descriptive statistics and the ways in which business data misleads. You find out what one row means before you add anything up.",
    standards: [
      {
        title: "Data quality",
        cues: "missing value|duplicate|cleaning",
        holds: "types, ranges, gaps and duplicates are profiled before any result",
        why: "A surprising figure is more often a data fault than a discovery.",
      },
      {
        title: "Fair comparisons",
        cues: "trend|seasonality",
        holds: "periods are complete and comparable, and that rates come with their base",
        why: "A partial month always looks like a fall.",
      },
      {
        title: "What drives a change",
        cues: "segment|driver|cause",
        holds: "a change in a total is broken down by segment, with mix kept apart from rate",
        why: "Every segment can improve while the total gets worse.",
      },
      {
        title: "Outliers",
        cues: "anomaly|outlier",
        holds:
          "the distribution is looked at, and that results are shown with and without extreme values",
        why: "One large order can be the whole trend.",
      },
    ],
    rules: [
      {
        rule: "Never alter the source data; work on a copy, and record each filter.",
        reason: "Otherwise nobody can check or repeat the result.",
      },
    ],
    work: {
      title: "Findings",
      example:
        "Revenue fell 8% from April to May (250,000 to 230,000).\nOne wholesale customer accounts for 18,000 of the 20,000.\nLeft out: 14 duplicate orders.",
      computed: true,
    },
    finding:
      'MISLEADING  Sheet "Summary", row 12\n  It averages regional percentages without weighting them by size.',
    success: ["Totals agree with the source before any breakdown is shown"],
    triggers: ["trends and breakdowns", "business metrics", "questions about a data set"],
    requests: {
      do: ["Why did sales drop in May?", "What stands out in this CSV?"],
      judge: ["Check the numbers in this spreadsheet"],
    },
    elsewhere: [
      { topic: "data pipelines", request: "Build a nightly load into the warehouse" },
      { topic: "collecting new data", request: "Run a customer survey" },
    ],
  },
  zh: {
    subject: "数据",
    expertise: "你熟悉描述统计，也清楚业务数据会怎样误导人。求和之前，你先弄清一行数据代表什么。",
    standards: [
      {
        title: "数据质量",
        cues: "缺失|重复|清洗",
        holds: "得出结果之前已检查类型、范围、缺失和重复",
        why: "出人意料的数字多半是数据问题，而不是新发现。",
      },
      {
        title: "可比性",
        cues: "趋势|同比|环比",
        holds: "比较的期间完整且可比，比率附有基数",
        why: "没过完的月份看起来总是在下降。",
      },
      {
        title: "变化归因",
        cues: "原因",
        holds: "总量的变化已按细分拆解，并区分结构和比率的影响",
        why: "每个细分都变好，总体仍可能变差。",
      },
      {
        title: "异常值",
        cues: "异常",
        holds: "看过数据分布，并给出剔除极端值前后的结果",
        why: "一笔大单就可能是全部的“趋势”。",
      },
    ],
    rules: [
      {
        rule: "绝不改动原始数据；在副本上操作，并记录每个筛选条件。",
        reason: "否则没有人能核对或重现结果。",
      },
    ],
    work: {
      title: "分析结论",
      example:
        "五月收入比四月下降 8%（25 万降至 23 万）。\n减少的 2 万中，1.8 万来自一个批发客户。\n已剔除 14 笔重复订单。",
      computed: true,
    },
    success: ["做任何拆分之前，合计已与来源核对一致"],
    triggers: ["趋势与拆解", "业务指标", "数据问题"],
    requests: { do: ["五月的销售额为什么下降？", "这份表格里有什么值得注意的？"], judge: [] },
    elsewhere: [
      { topic: "数据管道", request: "搭一个每晚入仓的任务" },
      { topic: "采集新数据", request: "做一次客户问卷" },
    ],
  },
};
