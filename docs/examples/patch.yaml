spec:
  template:
    spec:
      initContainers:
        - name: warm-cache
          image: shop/warm:2.0
