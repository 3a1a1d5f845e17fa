# Every node reports the same feed and the same backup, so those rules take the maximum, and fire once.
groups:
  - name: solitaire
    rules:
      - alert: SolitaireNodeDown
        expr: up{job="solitaire"} == 0 or absent(up{job="solitaire"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A node does not answer Prometheus. Read its log.

      - alert: SolitaireStoreFailing
        expr: solitaire_store_well == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: A node cannot store moves. Look for a full disk, or a Redis that is down or full.

      - alert: SolitaireStoreSlow
        expr: histogram_quantile(0.99, rate(solitaire_store_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Moves wait for the store. Look at its disk and its network.

      - alert: SolitaireNodeOverloaded
        expr: histogram_quantile(0.99, rate(solitaire_loop_lag_seconds_bucket[5m])) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Moves wait for a node's core. Free the core, or add a node.

      - alert: SolitaireFeedBehind
        expr: max by (job) (solitaire_feed_overdue_seconds) > 60
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Finished games are late in reaching ratings, clubs and tournaments.

      # A game leaves this gauge for a moment whenever it is tried again.
      - alert: SolitaireResultNotCounted
        expr: max by (job) (max_over_time(solitaire_feed_failed_games[2m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: A finished game cannot be counted. The log names its room.

      - alert: SolitaireSolverFailing
        expr: sum without (reason) (increase(solitaire_solver_failures_total[15m])) > 5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Hints, reviews and winnable deals are being refused. Raise --solvers if cores and memory are free.

      - alert: SolitaireBackupOverdue
        expr: time() - max by (job) (solitaire_last_backup_timestamp_seconds) > 26 * 3600
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: No backup has been made for over a day. Read the backup's log.
