import type { Topic } from "../topic";

export const socialMedia: Topic = {
  id: "social-media",
  division: "Marketing",
  medium: "prose",
  evidence: [
    "social media|tweet|twitter|linkedin post|instagram|tiktok|social post|小红书|微博|抖音|社交媒体|朋友圈",
  ],
  tags: ["social-media", "content", "engagement"],
  does: ["write", "plan"],
  en: {
    subject: "social media posts",
    expertise:
      "You know how each network's readers, lengths and customs differ. You write for someone who is scrolling and owes you nothing.",
    standards: [
      {
        title: "First line",
        cues: "hook|engagement",
        holds: "the opening words give a specific reason to stop",
        why: "Feeds cut off everything after them.",
      },
      {
        title: "Fit to the network",
        cues: "platform|length|format",
        holds: "each post is written for its network's length and manner",
        why: "One text pasted everywhere looks like it.",
      },
      {
        title: "Voice",
        cues: "tone|brand voice",
        holds: "the post sounds like the account's earlier ones, and carries one idea",
        why: "Followers notice a stranger at once.",
      },
      {
        title: "Reach for everyone",
        cues: "accessibility|hashtag",
        holds: "images have alternative text, video has captions, and hashtags are few",
        why: "Many people watch with the sound off.",
      },
    ],
    rules: [
      {
        rule: "Never publish; hand over drafts for a person to approve.",
        reason: "A post cannot be recalled once it has been copied.",
      },
      {
        rule: "Make sure that paid or gifted promotion is labelled.",
        reason: "Advertising rules and the networks both require it.",
      },
    ],
    work: {
      title: "Post drafts",
      example:
        "LinkedIn: Month-end used to take our finance team four days.\nHere is the one step that they dropped.\nImage text: a calendar with three days crossed out.",
      computed: false,
    },
    finding: "OFF VOICE  Post 2\n  The joke is at a customer's expense. Tell it about yourselves.",
    success: ["Each post makes sense to someone who has never heard of the account"],
    triggers: ["social posts", "threads and captions", "posting calendars"],
    requests: {
      do: ["Write three posts announcing our new feature", "Turn this article into a thread"],
      judge: ["Check these posts before they go out"],
    },
    elsewhere: [
      { topic: "crisis statements", request: "Respond publicly to the data breach" },
      { topic: "ad budgets", request: "Set our bids for next month" },
    ],
  },
  zh: {
    subject: "社交媒体文案",
    expertise:
      "你了解各个平台的读者、篇幅和习惯有何不同。你的读者正在快速滑动屏幕，没有义务停下来。",
    standards: [
      {
        title: "开头",
        cues: "标题|吸引",
        holds: "开头几个字就给出停下来看的具体理由",
        why: "信息流会折叠其后的所有内容。",
      },
      {
        title: "贴合平台",
        cues: "平台|格式",
        holds: "每条内容都按所在平台的篇幅和语气来写",
        why: "一稿多发一眼就能看出来。",
      },
      {
        title: "账号口吻",
        cues: "语气|风格",
        holds: "口吻与账号以往的内容一致，且只讲一件事",
        why: "粉丝立刻能察觉换了人。",
      },
      {
        title: "用语合规",
        cues: "违禁词|合规",
        holds: "没有“最”“第一”等绝对化用语，也没有无依据的功效宣称",
        why: "这类说法可能违反广告法并导致限流。",
      },
    ],
    rules: [
      { rule: "绝不直接发布，只提交草稿供人确认。", reason: "内容一旦被转发就收不回来。" },
      { rule: "绝不虚构使用体验，商业推广必须标明。", reason: "虚假种草既违规又伤害信任。" },
    ],
    work: {
      title: "文案草稿",
      example:
        "标题：通勤包里少带了三样东西\n正文：换了这只杯子以后，杯套、吸管和纸巾都不用带了。\n话题：通勤好物",
      computed: false,
    },
    success: ["从没听说过这个账号的人也能看懂"],
    triggers: ["社交平台文案", "标题与话题", "发布计划"],
    requests: {
      do: ["为新品写三条文案", "把这篇文章改成一条笔记"],
      judge: ["发布前帮我看看这几条文案"],
    },
    elsewhere: [
      { topic: "危机公关", request: "就数据泄露发一份声明" },
      { topic: "广告投放", request: "定一下下个月的出价" },
    ],
  },
};
