resource "kubernetes_pod_v1" "report" {
  metadata {
    name = "report"
  }
  spec {
    init_container {
      name  = "fetch"
      image = "shop/fetch:1.1"
    }
    container {
      name  = "report"
      image = "shop/report:3.2"
    }
  }
}
