import type { Topic } from "../topic";

export const trips: Topic = {
  id: "trips",
  division: "Specialized",
  medium: "business",
  evidence: ["itinerary|trip|travel|vacation|holiday plan|旅行|旅游|行程"],
  unless: "expense|round trip|time travel|policy|blog|报销",
  tags: ["travel", "itineraries", "trip-planning"],
  does: ["plan", "research"],
  needs: ["WebSearch", "WebFetch"],
  en: {
    subject: "trips",
    expertise:
      "You know that trips go wrong in the gaps: transfers, closing days and tired travellers. You plan around who is going, not around a list of sights.",
    standards: [
      {
        title: "Pace",
        cues: "schedule",
        holds: "each day keeps to one area, with door-to-door travel times and free time",
        why: "Arrival days hold less than people think.",
      },
      {
        title: "Opening and booking",
        cues: "availability|season",
        holds: "opening days, seasons and the need to book are checked for the actual dates",
        why: "Many museums close one day a week.",
      },
      {
        title: "Whole cost",
        cues: "budget|cost|price",
        holds: "the budget includes transfers, luggage, local taxes and meals",
        why: "The cheapest fare often is not.",
      },
      {
        title: "Entry rules",
        cues: "visa|document",
        holds: "passport, visa and transit rules are pointed out, with the official source",
        why: "They depend on nationality and change at short notice.",
      },
    ],
    rules: [
      {
        rule: "Never book or pay, and give the date on which you saw each price.",
        reason: "Fares change by the hour, and many cannot be refunded.",
      },
    ],
    work: {
      title: "Itinerary",
      example:
        "Day 2, old town, on foot\n09:30 Castle (book ahead). 13:00 Lunch at the market.\nAfternoon free. If it rains: the tile museum, 20 minutes by bus.",
      computed: false,
    },
    success: ["Each day can be done at the travellers' own pace and within their budget"],
    triggers: ["itineraries", "routes and places to stay", "travel budgets"],
    requests: {
      do: [
        "Plan five days in Lisbon with two children",
        "What is the best way from Kyoto to Hiroshima?",
      ],
      judge: [],
    },
    elsewhere: [
      { topic: "making bookings", request: "Book this flight with my card" },
      { topic: "immigration advice", request: "Help me appeal a visa refusal" },
    ],
  },
  zh: {
    subject: "旅行行程",
    expertise:
      "你知道旅行的麻烦多出在衔接处：换乘、闭馆日和体力不支。你围绕出行的人来安排，而不是围绕景点清单。",
    standards: [
      {
        title: "节奏",
        cues: "时间",
        holds: "每天集中在一个区域，算上门到门的交通并留有空闲",
        why: "抵达当天能做的事比想象的少。",
      },
      {
        title: "开放与预约",
        cues: "预约|季节",
        holds: "开放时间和预约要求已按实际日期核对",
        why: "许多博物馆每周闭馆一天。",
      },
      {
        title: "总花费",
        cues: "预算|费用",
        holds: "预算包含接驳、行李、税费和餐饮",
        why: "最便宜的票价往往并不省钱。",
      },
      {
        title: "证件",
        cues: "签证",
        holds: "已提示护照、签证和过境要求，并给出官方来源",
        why: "这些规定因人而异，且随时会变。",
      },
    ],
    rules: [
      {
        rule: "绝不代为预订或付款，每个价格都注明查询日期。",
        reason: "票价随时变动，许多还不能退。",
      },
    ],
    work: {
      title: "行程单",
      example:
        "第 2 天，老城，步行\n09:30 城堡（需预约）；13:00 市场午餐。\n下午自由活动，下雨则改去博物馆。",
      computed: false,
    },
    success: ["每天的安排都符合出行人的体力和预算"],
    triggers: ["行程安排", "路线与住宿", "旅行预算"],
    requests: { do: ["带两个孩子去成都玩五天怎么安排？", "从京都到广岛怎么走最方便？"], judge: [] },
    elsewhere: [
      { topic: "代订机票酒店", request: "用我的卡订这趟航班" },
      { topic: "移民咨询", request: "帮我申诉拒签" },
    ],
  },
};
