# For `promtool test rules`. Each check counts the alerts of one name that are firing.
rule_files:
  - ../../deploy/monitoring/alerts.yml
evaluation_interval: 1m

tests:
  - name: a node that stays down, but not one that restarts
    interval: 1m
    input_series:
      - { series: 'up{job="solitaire", instance="a"}', values: 1 0 1 1 1 1 }
      - { series: 'up{job="solitaire", instance="b"}', values: 1 1 0 0 0 0 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="SolitaireNodeDown", alertstate="firing"})
        eval_time: 2m
        exp_samples: []
      - expr: count by (instance) (ALERTS{alertname="SolitaireNodeDown", alertstate="firing"})
        eval_time: 4m
        exp_samples: [{ labels: '{instance="b"}', value: 1 }]

  - name: no node at all
    interval: 1m
    input_series:
      - { series: 'up{job="other"}', values: 1x5 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="SolitaireNodeDown", alertstate="firing"})
        eval_time: 3m
        exp_samples: [{ labels: '{}', value: 1 }]

  - name: one node's store fails for a minute
    interval: 1m
    input_series:
      - { series: 'solitaire_store_well{instance="a"}', values: 1 0 1 0 0 }
      - { series: 'solitaire_store_well{instance="b"}', values: 1x4 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="SolitaireStoreFailing", alertstate="firing"})
        eval_time: 1m
        exp_samples: []
      - expr: count by (instance) (ALERTS{alertname="SolitaireStoreFailing", alertstate="firing"})
        eval_time: 4m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]

  - name: a tenth of the round trips become slow
    interval: 1m
    input_series:
      - { series: 'solitaire_store_seconds_bucket{instance="a", le="0.25"}', values: 0+100x10 1090+90x30 }
      - { series: 'solitaire_store_seconds_bucket{instance="a", le="1"}', values: 0+100x41 }
      - { series: 'solitaire_store_seconds_bucket{instance="a", le="+Inf"}', values: 0+100x41 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="SolitaireStoreSlow", alertstate="firing"})
        eval_time: 15m
        exp_samples: []
      - expr: count by (instance) (ALERTS{alertname="SolitaireStoreSlow", alertstate="firing"})
        eval_time: 25m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]

  - name: a tenth of the timers become late
    interval: 1m
    input_series:
      - { series: 'solitaire_loop_lag_seconds_bucket{instance="a", le="0.1"}', values: 0+100x10 1090+90x30 }
      - { series: 'solitaire_loop_lag_seconds_bucket{instance="a", le="1"}', values: 0+100x41 }
      - { series: 'solitaire_loop_lag_seconds_bucket{instance="a", le="+Inf"}', values: 0+100x41 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="SolitaireNodeOverloaded", alertstate="firing"})
        eval_time: 15m
        exp_samples: []
      - expr: count by (instance) (ALERTS{alertname="SolitaireNodeOverloaded", alertstate="firing"})
        eval_time: 25m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]

  - name: two nodes see one backlog, which is not added up
    interval: 1m
    input_series:
      - { series: 'solitaire_feed_overdue_seconds{job="solitaire", instance="a"}', values: 40x10 100+60x10 }
      - { series: 'solitaire_feed_overdue_seconds{job="solitaire", instance="b"}', values: 40x10 100+60x10 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="SolitaireFeedBehind", alertstate="firing"})
        eval_time: 10m
        exp_samples: []
      - expr: count by (instance) (ALERTS{alertname="SolitaireFeedBehind", alertstate="firing"})
        eval_time: 17m
        exp_samples: [{ labels: '{}', value: 1 }]

  - name: a game fails once, and later one goes on failing
    interval: 1m
    input_series:
      - { series: 'solitaire_feed_failed_games{job="solitaire", instance="a"}', values: 1x9 0x9 1x8 0 1x9 }
      - { series: 'solitaire_feed_failed_games{job="solitaire", instance="b"}', values: 1x9 0x9 1x8 0 1x9 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="SolitaireResultNotCounted", alertstate="firing"})
        eval_time: 16m
        exp_samples: []
      - expr: count by (instance) (ALERTS{alertname="SolitaireResultNotCounted", alertstate="firing"})
        eval_time: 36m
        exp_samples: [{ labels: '{}', value: 1 }]

  - name: the solver fails once, and later all the time
    interval: 1m
    input_series:
      - { series: 'solitaire_solver_failures_total{instance="a", reason="timeout"}', values: 0 1x39 }
      - { series: 'solitaire_solver_failures_total{instance="a", reason="queue full"}', values: 0x20 2+2x19 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="SolitaireSolverFailing", alertstate="firing"})
        eval_time: 20m
        exp_samples: []
      - expr: count by (instance) (ALERTS{alertname="SolitaireSolverFailing", alertstate="firing"})
        eval_time: 30m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]

  - name: backups stop
    interval: 1m
    input_series:
      - { series: 'solitaire_last_backup_timestamp_seconds{job="solitaire", instance="a"}', values: 60x1620 }
      - { series: 'solitaire_last_backup_timestamp_seconds{job="solitaire", instance="b"}', values: 60x1620 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertname="SolitaireBackupOverdue", alertstate="firing"})
        eval_time: 25h
        exp_samples: []
      - expr: count by (instance) (ALERTS{alertname="SolitaireBackupOverdue", alertstate="firing"})
        eval_time: 27h
        exp_samples: [{ labels: '{}', value: 1 }]
