import type { Composition } from "../composition.ts";
import type { Example } from "./example.ts";

const podSpec = (version: string): string => `spec {
  init_container {
    name  = "migrate"
    image = "example.com/migrate:${version}"
  }

  container {
    name  = "app"
    image = "example.com/ledger:5.1.0"
  }
}`;

const indented = (text: string, spaces: number): string => text.replaceAll(/^(?=.)/gm, " ".repeat(spaces));

const pod = (version: string): string => `resource "kubernetes_pod_v1" "ledger" {
  metadata {
    name = "ledger"
  }

${indented(podSpec(version), 2)}
}
`;

const deployment = (version: string): string => `locals {
  labels = { app = "ledger" }
}

resource "kubernetes_deployment_v1" "ledger" {
  metadata {
    name = "ledger"
  }

  spec {
    replicas = 3

    selector {
      match_labels = local.labels
    }

    template {
      metadata {
        labels = local.labels
      }

${indented(podSpec(version), 6)}
    }
  }
}
`;

const imageEdit = (resource: (version: string) => string, field: string): Composition => ({
  version: 1,
  base: { name: "main.tf", text: resource("1.4") },
  layers: [{ name: "edit", engine: "terraform", text: resource("1.5") }],
  view: { field },
});

export const terraformPod: Example = {
  title: "An init container edit destroys a Pod",
  story:
    "Kubernetes could change this init container's image in place. Terraform destroys the Pod and creates it again.",
  inspect: "impact",
  composition: imageEdit(pod, "/spec/initContainers/0/image"),
};

export const terraformDeployment: Example = {
  title: "The same edit updates a Deployment",
  story: "In a Deployment the same image edit is an update for Terraform, and Kubernetes then rolls the pods.",
  inspect: "impact",
  composition: imageEdit(deployment, "/spec/template/spec/initContainers/0/image"),
};
