# Valid parts that workloads are assembled from. Each is merged into a spec or a container.
volumes:
  - emptyDir: { medium: Memory, sizeLimit: 1Gi }
  - hostPath: { path: /var/log, type: Directory }
  - gitRepo: { repository: "https://example.com/r.git", directory: src }
  - gcePersistentDisk: { pdName: disk, partition: 1 }
  - awsElasticBlockStore: { volumeID: vol-1, partition: 1 }
  - secret: { secretName: tls, defaultMode: 256, items: [{ key: a, path: a/b, mode: 420 }] }
  - nfs: { server: nfs.example.com, path: /export }
  - iscsi:
      {
        targetPortal: "10.0.0.1:3260",
        iqn: "iqn.2001-04.com.example:d1",
        lun: 0,
        chapAuthSession: true,
        secretRef: { name: chap },
      }
  - iscsi: { targetPortal: "10.0.0.1", iqn: eui.02004567A425678D, lun: 2, initiatorName: "iqn.2001-04.com.example:i" }
  - glusterfs: { endpoints: gluster, path: vol }
  - flocker: { datasetName: data }
  - persistentVolumeClaim: { claimName: data }
  - rbd: { monitors: ["10.0.0.1:6789"], image: disk }
  - cinder: { volumeID: id, secretRef: { name: cinder } }
  - cephfs: { monitors: ["10.0.0.1:6789"] }
  - quobyte: { registry: "registry:7861", volume: data, tenant: team }
  - downwardAPI:
      defaultMode: 420
      items:
        - { path: labels, fieldRef: { fieldPath: metadata.labels } }
        - { path: cpu, mode: 256, resourceFieldRef: { containerName: app, resource: limits.cpu, divisor: 1m } }
  - fc: { targetWWNs: ["500a0982991b8dc5"], lun: 2 }
  - fc: { wwids: [id] }
  - flexVolume: { driver: example/lvm, options: { size: 1G } }
  - configMap: { name: config, defaultMode: 420, items: [{ key: a, path: a.conf }] }
  - azureFile: { secretName: azure, shareName: share }
  - vsphereVolume: { volumePath: "[store] disk" }
  - photonPersistentDisk: { pdID: id }
  - portworxVolume: { volumeID: id }
  - azureDisk: { diskName: disk, diskURI: /subscriptions/a/disk, kind: Managed, cachingMode: None }
  - azureDisk: { diskName: disk, diskURI: "https://example.com/disk.vhd" }
  - storageos: { volumeName: data, volumeNamespace: team, secretRef: { name: store } }
  - projected:
      defaultMode: 420
      sources:
        - secret: { name: tls, items: [{ key: a, path: a }] }
        - configMap: { name: config, items: [{ key: b, path: b }] }
        - downwardAPI: { items: [{ path: c, fieldRef: { fieldPath: metadata.name } }] }
        - serviceAccountToken: { path: token, expirationSeconds: 3600 }
  - scaleIO: { gateway: "https://example.com", system: scale, volumeName: data, secretRef: { name: scale } }
  - csi: { driver: store.csi.example.com, nodePublishSecretRef: { name: csi } }
  - ephemeral:
      volumeClaimTemplate:
        metadata: { labels: { type: scratch } }
        spec: &claim
          accessModes: [ReadWriteOnce]
          storageClassName: fast
          volumeMode: Filesystem
          resources: { requests: { storage: 1Gi } }
claims:
  - *claim
  - accessModes: [ReadWriteOncePod]
    resources: { requests: { storage: 5Gi } }
    selector: { matchLabels: { tier: ssd } }
    dataSource: { kind: PersistentVolumeClaim, name: old }
  - accessModes: [ReadOnlyMany, ReadWriteMany]
    resources: { requests: { storage: 5Gi } }
    dataSourceRef: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly }
mounts:
  - { subPath: a/b }
  - { subPathExpr: $(POD) }
  - { readOnly: true, recursiveReadOnly: Enabled, mountPropagation: None }
  - { mountPropagation: HostToContainer }
container:
  - { imagePullPolicy: IfNotPresent, terminationMessagePolicy: FallbackToLogsOnError, args: [serve] }
  - ports: [{ name: http, containerPort: 8080 }, { name: dns, containerPort: 53, protocol: UDP }]
  - env:
      - { name: MODE, value: full }
      - { name: POD, valueFrom: { fieldRef: { apiVersion: v1, fieldPath: metadata.name } } }
      - { name: APP, valueFrom: { fieldRef: { fieldPath: "metadata.labels['app']" } } }
  - env:
      - { name: MEMORY, valueFrom: { resourceFieldRef: { resource: limits.memory, divisor: 1Mi } } }
      - { name: KEY, valueFrom: { secretKeyRef: { name: db, key: password } } }
      - { name: URL, valueFrom: { configMapKeyRef: { name: db, key: url } } }
  - envFrom: [{ prefix: DB_, configMapRef: { name: db } }, { secretRef: { name: db } }]
  - resources: { requests: { cpu: 100m, memory: 64Mi }, limits: { memory: 256Mi } }
  - resources: { limits: { cpu: 1, memory: 1Gi, ephemeral-storage: 2Gi } }
  - resources: { requests: { example.com/gpu: 1 }, limits: { example.com/gpu: 1, cpu: 500m, hugepages-2Mi: 8Mi } }
  - resizePolicy:
      [{ resourceName: cpu, restartPolicy: NotRequired }, { resourceName: memory, restartPolicy: NotRequired }]
runningContainer:
  - livenessProbe:
      {
        httpGet: { path: /healthz, port: 8080, scheme: HTTPS, httpHeaders: [{ name: X-Probe, value: "1" }] },
        periodSeconds: 10,
        terminationGracePeriodSeconds: 5,
      }
  - readinessProbe: { tcpSocket: { port: http }, successThreshold: 2, timeoutSeconds: 3 }
  - startupProbe: { exec: { command: [check] }, failureThreshold: 30, initialDelaySeconds: 1 }
  - livenessProbe: { grpc: { port: 9000 }, successThreshold: 1 }
  - lifecycle: { preStop: { sleep: { seconds: 10 } }, postStart: { httpGet: { port: 8080 } } }
containerContexts:
  - { privileged: true }
  - { capabilities: { add: [NET_ADMIN, CAP_SYS_ADMIN] } }
  - { capabilities: { add: [CHOWN], drop: [NET_RAW] }, runAsUser: 0, runAsGroup: 0, procMount: Default }
  - {
      seccompProfile: { type: Localhost, localhostProfile: audit.json },
      appArmorProfile: { type: Localhost, localhostProfile: app },
    }
  - { seccompProfile: { type: Unconfined }, readOnlyRootFilesystem: true }
  - { seLinuxOptions: { type: container_init_t, level: "s0:c1" } }
  - { windowsOptions: { runAsUserName: 'CORP\user', gmsaCredentialSpecName: web, hostProcess: false } }
hardenedContext:
  { allowPrivilegeEscalation: false, runAsUser: 1000, capabilities: { drop: [ALL], add: [NET_BIND_SERVICE] } }
hardenedPodContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
pod:
  - { hostname: web, subdomain: peers, activeDeadlineSeconds: null, terminationGracePeriodSeconds: 20 }
  - hostAliases: [{ ip: 10.0.0.1, hostnames: [db.local] }, { ip: "2001:db8::1", hostnames: [v6] }]
  - {
      dnsPolicy: None,
      dnsConfig: { nameservers: [10.0.0.10], searches: [svc.cluster.local], options: [{ name: ndots, value: "2" }] },
    }
  - { dnsPolicy: ClusterFirstWithHostNet, hostNetwork: true }
  - { hostPID: true, hostIPC: true }
  - { hostUsers: false }
  - { shareProcessNamespace: true, imagePullSecrets: [{ name: pull }] }
  - { os: { name: linux } }
  - { os: { name: windows } }
  - { nodeName: node-1 }
  - { nodeSelector: { kubernetes.io/os: linux }, priorityClassName: system-node-critical }
  - { schedulingGates: [{ name: example.com/quota }], readinessGates: [{ conditionType: example.com/ready }] }
  - resourceClaims: [{ name: gpu, resourceClaimTemplateName: gpu }, { name: nic, resourceClaimName: nic }]
  - resources: { requests: { cpu: 4, memory: 4Gi }, limits: { cpu: 8, memory: 8Gi } }
  - resources: { limits: { memory: 4Gi, hugepages-2Mi: 64Mi } }
  - tolerations:
      - { key: dedicated, operator: Equal, value: team, effect: NoSchedule }
      - { operator: Exists, effect: NoExecute, tolerationSeconds: 60 }
  - securityContext:
      {
        fsGroup: 2000,
        fsGroupChangePolicy: OnRootMismatch,
        supplementalGroups: [5],
        supplementalGroupsPolicy: Strict,
        runAsUser: 1000,
      }
  - securityContext:
      { sysctls: [{ name: net.ipv4.tcp_syncookies, value: "1" }, { name: kernel.shm_rmid_forced, value: "1" }] }
  - securityContext: { appArmorProfile: { type: RuntimeDefault }, seLinuxChangePolicy: Recursive, runAsGroup: 3000 }
  - topologySpreadConstraints:
      - {
          maxSkew: 1,
          topologyKey: zone,
          whenUnsatisfiable: DoNotSchedule,
          minDomains: 2,
          nodeTaintsPolicy: Honor,
          labelSelector: { matchLabels: { app: web } },
          matchLabelKeys: [tier],
        }
      - { maxSkew: 2, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway, nodeAffinityPolicy: Ignore }
  - affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                [{ key: zone, operator: In, values: [a, b] }, { key: cores, operator: Gt, values: ["4"] }]
              matchFields: [{ key: metadata.name, operator: NotIn, values: [node-2] }]
        preferredDuringSchedulingIgnoredDuringExecution:
          - { weight: 10, preference: { matchExpressions: [{ key: ssd, operator: Exists }] } }
  - affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - {
              topologyKey: zone,
              namespaces: [team],
              labelSelector: { matchLabels: { app: db } },
              matchLabelKeys: [tier],
              mismatchLabelKeys: [tenant],
            }
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              {
                topologyKey: kubernetes.io/hostname,
                namespaceSelector: {},
                labelSelector: { matchExpressions: [{ key: app, operator: In, values: [web] }] },
              }
podAnnotations:
  - { example.com/note: any text }
  - { controller.kubernetes.io/pod-deletion-cost: "10" }
  - { container.apparmor.security.beta.kubernetes.io/app: runtime/default }
  - { seccomp.security.alpha.kubernetes.io/pod: runtime/default }
  - { container.seccomp.security.alpha.kubernetes.io/app: localhost/audit.json }
metadata:
  - { labels: { app.kubernetes.io/name: web }, annotations: { Example.com/Owner: team } }
  - { finalizers: [example.com/cleanup, orphan] }
  - { ownerReferences: [{ apiVersion: example.com/v1, kind: App, name: web, uid: "1", controller: true }] }
  - { name: null, generateName: web- }
kinds:
  Pod: [{ restartPolicy: Never }, { activeDeadlineSeconds: 600 }]
  Deployment:
    - { replicas: 3, minReadySeconds: 5, revisionHistoryLimit: 2, progressDeadlineSeconds: 300 }
    - strategy: { type: Recreate }
    - strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 25%, maxUnavailable: 0 } }
  DaemonSet:
    - { minReadySeconds: 5, revisionHistoryLimit: 2 }
    - updateStrategy: { type: OnDelete }
    - updateStrategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0% } }
  StatefulSet:
    - { replicas: 2, serviceName: peers, podManagementPolicy: Parallel, ordinals: { start: 1 } }
    - persistentVolumeClaimRetentionPolicy: { whenDeleted: Delete, whenScaled: Retain }
    - updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1 } }
    - updateStrategy: { type: OnDelete }
  ReplicaSet: [{ replicas: 2, minReadySeconds: 1 }]
  ReplicationController: [{ replicas: 2, minReadySeconds: 1 }, { selector: { app: web } }]
  Job:
    - { parallelism: 2, completions: 4, backoffLimit: 3, activeDeadlineSeconds: 600, ttlSecondsAfterFinished: 60 }
    - { completionMode: Indexed, completions: 10, backoffLimitPerIndex: 1, maxFailedIndexes: 5 }
    - {
        completionMode: Indexed,
        completions: 8,
        successPolicy: { rules: [{ succeededIndexes: "0,2-4", succeededCount: 2 }] },
      }
    - { managedBy: example.com/queue, podReplacementPolicy: Failed }
    - podFailurePolicy:
        rules:
          - { action: FailJob, onExitCodes: { containerName: app, operator: In, values: [1, 42] } }
          - { action: Ignore, onPodConditions: [{ type: DisruptionTarget, status: "True" }] }
  CronJob:
    - { timeZone: Europe/Berlin, concurrencyPolicy: Forbid }
    - { startingDeadlineSeconds: 60, successfulJobsHistoryLimit: 1, failedJobsHistoryLimit: 1 }
    - { schedule: "0 8-18/2 1,15 jan-jun MON-FRI" }
    - { schedule: "@daily" }
# More values, right and wrong, for fields of these names.
values:
  schedule:
    [
      "@every 1h30m",
      "@every",
      "@reboot",
      "* * * * 7",
      "*/0 * * * *",
      "5-1 * * * *",
      "0 0 L * *",
      "? * * * ?",
      "0 0 0 * *",
      "1/5 * * * *",
      "TZ=UTC 0 * * * *",
      "* * * * * *",
      "1,,2 * * * *",
      "0 24 * * *",
      " 0 0 * * sun ",
    ]
  timeZone:
    [
      UTC,
      Local,
      utc,
      europe/berlin,
      US/Eastern,
      Asia/Kolkata,
      Etc/GMT+5,
      PST,
      CET,
      "+01:00",
      Mars/Olympus,
      EST5EDT,
      America/Port-au-Prince,
      GMT+1,
      Japan,
    ]
  fieldPath:
    [
      spec.nodeName,
      spec.host,
      status.podIPs,
      status.phase,
      metadata.annotations,
      "metadata.annotations['A/b']",
      "metadata.labels['']",
      "spec.x['a']",
      metadata.uid,
    ]
  resource: [requests.cpu, limits.hugepages-2Mi, requests.ephemeral-storage, limits.gpu]
  ip: ["::1", "1::2::3", "::ffff:1.2.3.4", 010.0.0.1, 256.0.0.1, 10.0.0.0/8, "fe80::1%eth0"]
  succeededIndexes: ["3-3", "2,1", "0-100", "1,", "7"]
  name:
    [
      net.core.somaxconn,
      kernel.msgmax,
      kernel/sem,
      fs.mqueue.msg_max,
      net.ipv4.tcp_rmem,
      linux,
      windows,
      app,
      setup,
      gpu,
    ]
  type: [Unconfined, Localhost, RuntimeDefault, spc_t, container_engine_t, Socket]
  mountPropagation: [Bidirectional]
  procMount: [Unmasked]
  seLinuxChangePolicy: [MountOption]
  restartPolicy: [Always, OnFailure, Never, RestartContainer]
  preemptionPolicy: [Never, PreemptLowerPriority]
  action: [FailIndex, Count]
  operator: [DoesNotExist, Lt, NotIn]
  podReplacementPolicy: [TerminatingOrFailed]
  completionMode: [NonIndexed]
  runAsUserName: ['a\b\c', ". .", user@corp, 'corp.example.com\me']
