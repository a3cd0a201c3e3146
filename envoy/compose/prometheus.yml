global:
  scrape_interval: 5s

scrape_configs:
  - job_name: understudy
    metrics_path: /stats/prometheus
    static_configs:
      - targets: ["gateway:9090", "gateway-a:9090", "gateway-b:9090"]
