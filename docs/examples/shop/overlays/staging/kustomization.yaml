resources:
  - ../../base
images:
  - name: shop/web
    newTag: "2.1"
