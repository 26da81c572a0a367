/** A task, then for each of its parts the names of the corpus agents that could do it. */
export type LabelledTask = [task: string, ...parts: RegExp[]];

const DEBUG = /debug|error-detective/i;
const DEVOPS = /^devops/i;
const DOCS = /technical.writer$|^doc-updater|^documentation-generation/i;
const TESTS = /^(qa|TestEngineer|test-writer|e2e-tester|ui-comprehensive-tester|Playwright.*)$/;
const SEO = /^seo/;
const COPY = /copywriter/i;
const BACKEND = /^(backend|OpenBackendSpecialist|fullstack-developer)$/;
const REACT = /^(react-|frontend$|frontend-dev|Next\.js)/;
const REFACTOR = /refactor|legacy-modernizer|code-simplifier/;
const PRIVACY = /compliance_reviewer|legal-advisor/;
const DATABASE = /database-optimizer|PostgreSQL Database/;
const DESIGN = /ux.designer/;
const INCIDENT = /incident|Outage/i;
const PERFORMANCE = /^perf/;
const MOBILE = /^(mobile|flutter-expert|expo-react-native-expert)$/;

/** Model-labelled, before any method was run on them. Those with no part fit no agent. */
export const TASKS: readonly LabelledTask[] = [
  ["Our pods keep getting evicted from the Kubernetes cluster", /kubernetes/],
  ["Find out why the checkout test fails with a null pointer", DEBUG],
  ["Take card payments and handle refunds through Stripe", /payment-integration/],
  ["Our transactional emails land in spam", /email-deliverability/],
  ["Is the lift in this A/B test statistically significant?", /ab-test/],
  ["Close the books for March and reconcile the bank accounts", /Bookkeeper/],
  ["Speed up these slow SQL queries", DATABASE],
  ["Break this 3,000-line class into maintainable modules", REFACTOR],
  ["Write a threat model for the login service", /^security$/],
  ["Does our cookie banner satisfy GDPR?", PRIVACY],
  ["Write a cold outreach sequence for CTOs", /^sales$/],
  ["Build a RAG chatbot over our support articles", /^ai-engineer|vector-database/],
  ["Production is down and customers cannot sign in", INCIDENT],
  ["Add an offline mode to our Flutter app", /flutter|^mobile$/],
  ["Work out which monthly signup groups have the best retention", /cohort/],
  ["Translate this letter into Spanish", /Translator/],
  ["Choose new suppliers and cut our procurement costs", /Supply Chain/],
  ["Set up a CI pipeline that deploys on every merge", DEVOPS],
  ["审查这段代码的质量和安全性", /code-reviewer|frontend-reviewer/],
  ["为登录模块编写单元测试", TESTS],
  ["Build a Django REST API for bookings and write its API documentation", /django/, DOCS],
  ["Write landing page copy and optimise the page for search engines", COPY, SEO],
  [
    "Build a React settings page, add the backend endpoints, and set up the deployment pipeline",
    REACT,
    BACKEND,
    DEVOPS,
  ],
  ["Design the onboarding user flow, then build it as an iOS app", DESIGN, MOBILE],
  [
    "Integrate a payment gateway and check the data handling for GDPR compliance",
    /payment-integration|fintech/,
    PRIVACY,
  ],
  [
    "Refactor the legacy billing code and profile it for performance bottlenecks",
    REFACTOR,
    PERFORMANCE,
  ],
  [
    "Plan the launch campaign, write the tweets and draft a sales proposal",
    /^marketing$/,
    /social-media/,
    /^sales/,
  ],
  [
    "Triage the production incident, find the root cause of the bug, and update the documentation",
    INCIDENT,
    DEBUG,
    DOCS,
  ],
  ["Upgrade our Laravel app and tune its database indexes", /Laravel|php-pro/, DATABASE],
  ["Summarise the user feedback and groom the backlog", /Feedback/, /backlog/],
  [
    "Generate Terraform for the new AWS account and scan our dependencies for CVEs",
    /aws-cloud|azure-iac|^devops/,
    /^security$/,
  ],
  [
    "Build a Nuxt storefront with product event tracking and conversion funnels, then audit its meta tags",
    /vue-nuxt/,
    /analytics_engineer/,
    SEO,
  ],
  [
    "Create a Spring Boot order service; deploy it to Kubernetes; write a tutorial for it",
    /spring-boot/,
    /kubernetes/,
    DOCS,
  ],
  [
    "Move our Oracle database to PostgreSQL and record the decision in an ADR",
    /oracle/i,
    /adr-writer|^architect$/,
  ],
  [
    "Make the patient portal HIPAA compliant and add end-to-end browser tests",
    /hipaa|healthcare/,
    TESTS,
  ],
  ["Define design tokens for dark mode and build the React components", /design_system/, REACT],
  [
    "Analyse last quarter's sales data and build a Power BI report",
    /DataAnalyst|business-analyst/,
    /Power BI/,
  ],
  [
    "Improve the LLM prompts and investigate why the bot hallucinates",
    /prompt-engineer/,
    /hallucination/,
  ],
  ["编写前端组件，然后优化数据库查询性能", /frontend/, /perf-optimizer/],
  [
    "Plan an editorial calendar and grow our WeChat subscribers",
    /content_strategist|social-media/,
    /WeChat/,
  ],
  ["What wine goes with grilled salmon?"],
  ["My knee hurts when I climb stairs"],
  ["Who won the 1998 World Cup?"],
  ["Prune the apple trees before spring"],
  ["Book a table for six on Friday"],
  ["How do I get a toddler to sleep through the night?"],
];
