apiVersion: apps/v1
kind: Deployment
metadata:
  name: podloom
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: podloom
  template:
    metadata:
      labels:
        app.kubernetes.io/name: podloom
    spec:
      # Podloom reads clusters only with a signed-in user's token.
      automountServiceAccountToken: false
      # The Service's variables would include PODLOOM_PORT, which is a setting.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: podloom
          image: podloom
          envFrom:
            - configMapRef:
                name: podloom
            # PODLOOM_DATABASE_URL, PODLOOM_SESSION_SECRET and PODLOOM_OIDC_CLIENT_SECRET
            - secretRef:
                name: podloom
          ports:
            - name: http
              containerPort: 8080
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            timeoutSeconds: 5
          lifecycle:
            # Time for the Service to stop sending requests, before the server stops taking them.
            preStop:
              sleep:
                seconds: 5
          resources:
            requests:
              cpu: 250m
              memory: 384Mi
            limits:
              memory: 2Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
