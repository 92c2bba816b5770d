apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: { mesh: enabled, pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/warn: baseline }
---
apiVersion: v1
kind: Namespace
metadata: { name: airflow }
---
apiVersion: v1
kind: Namespace
metadata: { name: monitoring }
---
apiVersion: v1
kind: LimitRange
metadata: { name: defaults, namespace: shop }
spec:
  limits:
    - type: Container
      defaultRequest: { cpu: 50m, memory: 64Mi }
      default: { memory: 256Mi }
      max: { memory: 4Gi }
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: { name: mesh-init }
spec:
  matchConstraints:
    resourceRules:
      - { apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods] }
  matchConditions:
    - name: not-yet-injected
      expression: '!has(object.spec.initContainers) || !object.spec.initContainers.exists(c, c.name == "mesh-init")'
  failurePolicy: Fail
  reinvocationPolicy: Never
  mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: >
          Object{spec: Object.spec{initContainers: [
            Object.spec.initContainers{name: "mesh-init", image: "registry.example.com/mesh/init:1.4.2"}
          ]}}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: { name: mesh-init }
spec:
  policyName: mesh-init
  matchResources:
    namespaceSelector:
      matchLabels: { mesh: enabled }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: read-workloads, namespace: shop }
rules:
  - { apiGroups: [apps, batch], resources: ["*"], verbs: [get, list] }
  - { apiGroups: [""], resources: [pods, podtemplates, replicationcontrollers], verbs: [get, list] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: reader, namespace: shop }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: read-workloads }
subjects:
  - { apiGroup: rbac.authorization.k8s.io, kind: User, name: reader }
