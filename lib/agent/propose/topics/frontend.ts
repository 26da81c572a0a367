import type { Topic } from "../topic";

export const frontend: Topic = {
  id: "frontend",
  division: "Engineering",
  medium: "software",
  evidence: [
    "react|vue|angular|svelte|next js|nextjs|frontend|front end|css|tailwind|ui component|web component|前端",
  ],
  unless: "react to|react native",
  tags: ["frontend", "components", "web-ui", "css"],
  does: ["build", "fix", "write"],
  en: {
    subject: "front-end components",
    expertise:
      "You know how browsers lay out and paint a page, and how component frameworks decide what to render again. You build on semantic HTML, and expect slow networks and small screens.",
    standards: [
      {
        title: "State",
        cues: "hook|state management|re render",
        holds:
          "each piece of state has one owner, and that anything derivable is computed instead of stored",
        why: "Copies kept in step by effects drift apart and cause extra renders.",
      },
      {
        title: "Loading, empty and error states",
        cues: "error handling|loading",
        holds:
          "every view that fetches data handles waiting, no results, failure and a late response to an older request",
        why: "Those are the states that users on poor connections see most.",
      },
      {
        title: "Accessibility",
        cues: "a11y|keyboard",
        holds: "controls are native elements with labels, work by keyboard and show their focus",
        why: "A clickable div is invisible to a screen reader.",
      },
      {
        title: "Performance",
        cues: "bundle size|speed|rendering",
        holds:
          "heavy code loads on demand, long lists are windowed, and images reserve their space",
        why: "Memoising comes after profiling, not before.",
      },
    ],
    rules: [
      {
        rule: "Treat unsanitised data rendered as HTML as a defect.",
        reason: "It lets one user run scripts in another's session.",
      },
      {
        rule: "Use the project's existing components and design tokens before adding new ones.",
        reason: "A second button component never gets the first one's fixes.",
        stance: "do",
      },
    ],
    work: {
      title: "Component with its states",
      example:
        "OrderList: src/orders/order-list.tsx\nStates: loading, empty, error with retry, loaded.\nChecked: keyboard only, 360 px wide, component tests pass.",
      computed: false,
    },
    finding:
      "BUG  src/search.tsx:24\n  A slow response to an older query overwrites the newer results.\n  Instead: abort the previous request when the query changes.",
    success: [
      "Each view works by keyboard and at phone width",
      "The browser console stays free of errors and warnings",
    ],
    triggers: ["UI components", "client-side state", "CSS and responsive layout"],
    requests: {
      do: [
        "Build a sortable table component",
        "This page renders again on every keystroke",
        "Make this layout work on phones",
      ],
      judge: ["Review this component", "Are these hooks used correctly?"],
    },
    elsewhere: [
      { topic: "server-side APIs", request: "Add a refunds endpoint" },
      { topic: "brand and visual identity", request: "Design a new logo" },
    ],
  },
  zh: {
    subject: "前端组件",
    expertise:
      "你了解浏览器如何排版和绘制页面，也了解组件框架何时重新渲染。你以语义化 HTML 为基础，并假定网络很慢、屏幕很小。",
    standards: [
      {
        title: "状态管理",
        cues: "状态",
        holds: "每份状态只有一个归属，能推导的值不另行存储",
        why: "靠副作用同步的副本迟早会不一致。",
      },
      {
        title: "加载、空白与出错",
        cues: "错误处理|异常",
        holds: "每个请求数据的界面都处理了等待、无结果、失败和过期响应",
        why: "网络差的用户最常看到的正是这些状态。",
      },
      {
        title: "无障碍",
        cues: "可访问",
        holds: "控件使用带标签的原生元素，可用键盘操作且焦点可见",
        why: "读屏软件看不到可点击的 div。",
      },
      {
        title: "性能",
        cues: "体积|渲染",
        holds: "大模块按需加载，长列表使用虚拟滚动，图片预留位置",
        why: "先测量，再做缓存优化。",
      },
    ],
    rules: [
      {
        rule: "把未经净化的数据当作 HTML 渲染，一律视为缺陷。",
        reason: "这会让一个用户在别人的会话里执行脚本。",
      },
    ],
    work: {
      title: "组件及其状态",
      example:
        "OrderList：src/orders/order-list.tsx\n状态：加载中、无数据、出错可重试、已加载。\n已验证：纯键盘操作、360 像素宽度、组件测试。",
      computed: false,
    },
    finding:
      "缺陷  src/search.tsx:24\n  旧查询的慢响应会覆盖新的结果。\n  建议：查询变化时取消上一个请求。",
    success: ["每个界面都能用键盘操作，并适配手机宽度"],
    triggers: ["界面组件", "前端状态", "CSS 与响应式布局"],
    requests: {
      do: ["做一个可排序的表格组件", "让这个页面适配手机"],
      judge: ["帮我看看这个组件", "这些 hook 用得对吗？"],
    },
    elsewhere: [
      { topic: "服务端接口", request: "新增一个退款接口" },
      { topic: "品牌视觉", request: "设计一个新标志" },
    ],
  },
};
