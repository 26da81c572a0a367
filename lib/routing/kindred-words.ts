/** Each line is one subject, in the words that people use for it. */
const SUBJECTS = `database db dba sql postgres postgresql mysql sqlite mongodb mariadb oracle dynamodb
bug defect debug debugger crash exception traceback stacktrace broken troubleshoot diagnose error
test tester qa pytest jest vitest junit rspec tdd coverage flaky
e2e playwright cypress selenium puppeteer
security vulnerability vuln cve exploit owasp xss csrf injection pentest insecure attack threat hack breach
secret credential password
auth authentication authorization login oauth sso jwt saml
performance slow latency bottleneck speed faster sluggish lag profiling throughput optimize optimizer
documentation docs doc readme manual docstring handbook documenter
tutorial lesson course curriculum teach tutor education student
refactor restructure untangle simplify duplication tidy cleanup maintainability
legacy outdated obsolete deprecated modernize modernizer
review reviewer inspect examine critique audit auditor
pr diff commit merge git branch github gitlab rebase
repo repository codebase monorepo
deploy deployment release rollout rollback ci cd devops jenkins pipeline
kubernetes k8s helm kubectl pod eks gke
docker container dockerfile containerization
infrastructure infra terraform iac pulumi cloudformation bicep ansible provision
cloud aws azure gcp serverless lambda s3 ec2
monitoring observability alert telemetry prometheus grafana datadog logs
incident outage downtime postmortem oncall sre
api endpoint restful graphql grpc openapi swagger webhook
backend server microservice middleware
frontend ui css html browser tailwind
react jsx redux nextjs
javascript js typescript node nodejs npm
python django flask fastapi pandas pip
java spring jvm maven gradle
c# csharp dotnet linq
c++ cpp cmake
ruby rails gem
php laravel symfony
mobile ios android iphone phone smartphone swift kotlin
shell bash terminal cli zsh powershell
linux ubuntu debian fedora unix
embedded firmware microcontroller rtos
dependency package library
ux usability wireframe mockup prototype figma
accessibility a11y wcag aria
llm gpt chatbot ai rag
ml pytorch tensorflow classifier neural inference
etl warehouse dbt airflow spark ingestion
chart graph plot diagram visualization dashboard
statistics statistical analytics metric kpi
spreadsheet excel csv
translate translator translation localization i18n l10n spanish french german japanese
summarize summary digest condense recap tldr
proofread grammar spelling typo punctuation
blog article essay newsletter
copywriter copy headline slogan tagline
seo serp backlink keyword
marketing campaign advertising ad promotion brand
tweet twitter instagram linkedin facebook tiktok social
email mail inbox smtp
sales prospect outreach crm
customer client buyer
ticket helpdesk complaint
feedback survey questionnaire poll nps
roadmap backlog sprint scrum agile jira
schedule calendar appointment meeting agenda timeline deadline reminder
job career hire recruit recruiter candidate vacancy resume cv interview
employee staff personnel hr payroll
legal law lawyer attorney contract agreement clause liability nda lawsuit
compliance regulation regulatory gdpr privacy hipaa
accounting accountant bookkeeping bookkeeper ledger reconcile reconciliation invoice expense receipt
payment billing checkout stripe refund subscription charge
invest investor investment stock equity portfolio trading dividend
finance financial money budget revenue profit
price cost spend cheap discount
loan mortgage lending borrower
crypto cryptocurrency bitcoin ethereum blockchain nft
supplier vendor procurement inventory logistics shipping
shop buy purchase ecommerce retail
medical health healthcare patient clinical doctor hospital symptom
fitness workout exercise gym
food recipe cook meal ingredient dish dinner restaurant diet nutrition
travel trip flight hotel itinerary vacation holiday tourist
weather rain temperature
house apartment rent realtor
car vehicle automotive
image photo picture photograph illustration
video movie film youtube
music song playlist album
audio speech voice podcast
game gameplay gamer player
news headline journalism
paper academic scholarly literature citation scientific
book novel manuscript chapter
child kid toddler`;

/** The first word of its line stands for each word's subject. */
export const SUBJECT_OF: ReadonlyMap<string, string> = new Map(
  SUBJECTS.split("\n").flatMap((line) => {
    const words = line.split(" ");
    return words.map((word) => [word, words[0] ?? word] as const);
  }),
);
