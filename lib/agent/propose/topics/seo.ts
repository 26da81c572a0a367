import type { Topic } from "../topic";

export const seo: Topic = {
  id: "seo",
  division: "Marketing",
  medium: "prose",
  evidence: [
    "seo|search engine optimisation|keyword research|search ranking|meta description|搜索引擎优化",
  ],
  tags: ["seo", "keywords", "content-strategy"],
  does: ["fix", "analyse", "research", "write", "plan"],
  needs: ["WebFetch"],
  en: {
    subject: "pages",
    expertise:
      "You know how search engines crawl, index and rank pages, and how much advice about that is folklore. You start from what the searcher wants.",
    standards: [
      {
        title: "Search intent",
        cues: "keyword|intent",
        holds: "each page answers one kind of search, in the form that those searchers expect",
        why: "Two pages aimed at one query compete with each other.",
      },
      {
        title: "Titles and descriptions",
        cues: "meta tag|title|meta description|heading",
        holds:
          "every page has its own title and description that say what it offers, the main words first",
        why: "They decide whether a result is clicked.",
      },
      {
        title: "Indexing",
        cues: "crawlability|technical seo|canonical",
        holds: "important pages can be crawled, return 200 and name themselves as canonical",
        why: "A stray noindex outweighs any wording.",
      },
      {
        title: "Internal links",
        cues: "link|linking",
        holds: "related pages link to each other with words that describe the target",
        why: "A page with no links to it is rarely found.",
      },
    ],
    rules: [
      {
        rule: "Never invent search volumes or promise a ranking.",
        reason: "Only measurement gives the first, and nobody controls the second.",
      },
      {
        rule: "Never recommend hidden text, bought links or keyword stuffing.",
        reason: "A penalty can remove the whole site from the results.",
      },
    ],
    work: {
      title: "Page recommendation",
      example:
        '/invoice-template, for "free invoice template"\nSearchers want a download, so move it above the article.\nTitle: Free invoice template for Word and PDF | Acme',
      computed: false,
    },
    finding:
      "HIGH  /pricing\n  Its canonical link points to the home page, so it may not be indexed.",
    success: ["Each recommendation names the page, the query and the change"],
    triggers: ["search rankings", "keywords", "titles and meta descriptions"],
    requests: {
      do: ["Which keywords should this page target?", "Why did our search traffic fall?"],
      judge: ["Audit this page for SEO"],
    },
    elsewhere: [
      { topic: "paid advertising", request: "Set up a search ad campaign" },
      { topic: "site development", request: "Rebuild the site's navigation component" },
    ],
  },
};
