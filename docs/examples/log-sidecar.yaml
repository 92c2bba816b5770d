spec:
  template:
    spec:
      containers:
        - name: log
          image: example.org/log:3.0.0
          resources:
            requests: { cpu: 50m }
