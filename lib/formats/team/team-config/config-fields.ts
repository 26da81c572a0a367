import { makeTeam, sharedContextSchema, type Team } from "@/lib/team/team";
import type { Pattern } from "@/lib/team/vocabulary";
import type { AgentEntry } from "./agent-schema";
import { CONFIG_VERSION, type Config } from "./config-schema";

const BLANK = makeTeam();
const BLANK_CONTEXT = sharedContextSchema.parse({});

/** For a file that names none. Work cannot return to a coordinator that is not there. */
export function assumedPattern(coordinator: string | null): Pattern {
  return coordinator === null ? "pipeline" : "hub-and-spoke";
}

/** Without members or scenarios, which other files add to. */
export function teamOf(config: Config): Team {
  const {
    team,
    coordinator,
    shared_resources: resources,
    scaling,
    shared_context: context,
  } = config;
  return {
    ...BLANK,
    name: team.name,
    description: team.description,
    language: team.language ?? BLANK.language,
    owner: team.owner,
    created: team.created,
    updated: team.updated,
    pattern: team.communication_pattern ?? assumedPattern(coordinator.agent_id),
    coordinator: coordinator.agent_id,
    workflows: config.workflows.map((workflow) => ({
      ...workflow,
      steps: workflow.steps.map((step) => ({
        member: step.agent,
        action: step.action,
        inputFrom: step.input_from,
        outputTo: step.output_to,
        timeoutSeconds: step.timeout,
        onFailure: step.on_failure,
      })),
    })),
    policies: {
      maxConcurrentTasks: team.max_concurrent_tasks,
      timeoutSeconds: team.timeout_seconds,
      maxRetries: team.retry_policy.max_retries,
      backoffMultiplier: team.retry_policy.backoff_multiplier,
      maxBackoffSeconds: team.retry_policy.max_backoff_seconds,
      healthCheckSeconds: coordinator.health_check_interval,
      rebalanceThreshold: coordinator.rebalance_threshold,
    },
    scaling: {
      minInstances: scaling.min_instances ?? BLANK.scaling.minInstances,
      maxInstances: scaling.max_instances ?? BLANK.scaling.maxInstances,
      scaleUpThreshold: scaling.scale_up_threshold ?? BLANK.scaling.scaleUpThreshold,
      scaleDownThreshold: scaling.scale_down_threshold ?? BLANK.scaling.scaleDownThreshold,
      cooldownSeconds: scaling.cooldown_seconds ?? BLANK.scaling.cooldownSeconds,
    },
    resources: {
      knowledgeBase: resources.knowledge_base,
      templates: resources.templates,
      credentials: resources.credentials,
      dataStores: resources.data_stores.map((store) => ({ ...store, type: store.type ?? "api" })),
    },
    sharedContext: context && {
      storeType: context.store_type ?? BLANK_CONTEXT.storeType,
      path: context.path,
      ttlSeconds: context.ttl_seconds ?? BLANK_CONTEXT.ttlSeconds,
      access: context.access_control.map(({ agent, permissions }) => ({
        member: agent,
        permissions,
      })),
    },
  };
}

export function configOf(team: Team, agents: AgentEntry[], pattern: Pattern | null): Config {
  const { policies, resources, scaling, sharedContext: context } = team;
  return {
    version: CONFIG_VERSION,
    team: {
      name: team.name,
      description: team.description,
      language: team.language === BLANK.language ? null : team.language,
      created: team.created,
      updated: team.updated,
      owner: team.owner,
      communication_pattern: pattern,
      max_concurrent_tasks: policies.maxConcurrentTasks,
      timeout_seconds: policies.timeoutSeconds,
      retry_policy: {
        max_retries: policies.maxRetries,
        backoff_multiplier: policies.backoffMultiplier,
        max_backoff_seconds: policies.maxBackoffSeconds,
      },
    },
    coordinator: {
      agent_id: team.coordinator,
      health_check_interval: policies.healthCheckSeconds,
      rebalance_threshold: policies.rebalanceThreshold,
    },
    agents,
    workflows: team.workflows.map((workflow) => ({
      ...workflow,
      steps: workflow.steps.map((step) => ({
        agent: step.member,
        action: step.action,
        input_from: step.inputFrom,
        output_to: step.outputTo,
        timeout: step.timeoutSeconds,
        on_failure: step.onFailure,
      })),
    })),
    shared_resources: {
      knowledge_base: resources.knowledgeBase,
      templates: resources.templates,
      credentials: resources.credentials,
      data_stores: resources.dataStores,
    },
    scaling: {
      min_instances: scaling.minInstances,
      max_instances: scaling.maxInstances,
      scale_up_threshold: scaling.scaleUpThreshold,
      scale_down_threshold: scaling.scaleDownThreshold,
      cooldown_seconds: scaling.cooldownSeconds,
    },
    shared_context: context && {
      store_type: context.storeType,
      path: context.path,
      ttl_seconds: context.ttlSeconds,
      access_control: context.access.map(({ member, permissions }) => ({
        agent: member,
        permissions,
      })),
    },
  };
}
