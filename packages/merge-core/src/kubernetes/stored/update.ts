export const TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";
