apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: podloom
resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
configMapGenerator:
  - name: podloom
    literals:
      - PODLOOM_PUBLIC_URL=https://podloom.example.com
      - PODLOOM_OIDC_ISSUER=https://login.example.com
      - PODLOOM_OIDC_CLIENT_ID=podloom
      - PODLOOM_ALLOWED_DOMAINS=example.com
images:
  - name: podloom
    newName: registry.example.com/podloom
    newTag: 0.1.0
