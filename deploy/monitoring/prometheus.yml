# For a Prometheus on the same server as the node. The rules and the dashboard expect the job to be called solitaire.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: solitaire
    static_configs:
      - targets: ["127.0.0.1:8001"] # One for each node.

alerting:
  alertmanagers:
    - static_configs:
        - targets: ["127.0.0.1:9093"]
