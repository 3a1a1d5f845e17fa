race-review = 复盘
race-review-title = 竞速复盘
race-review-close = 关闭复盘
race-review-loading = 正在分析这局竞速……
race-review-again = 重试
race-review-player = 玩家

## A length of time

race-review-milliseconds = { $count } 毫秒
race-review-seconds = { NUMBER($count, minimumFractionDigits: 1, maximumFractionDigits: 1) } 秒

## The parts of one player's review

race-review-moments = 损失最大的几步
race-review-faultless = 复盘没有发现漏牌。
race-review-dismiss = 隐藏这一步
race-review-show = 在牌桌上显示
race-review-per-minute = 每分钟步数
race-review-contests-won = 抢牌成功
race-review-missed = 漏牌
race-review-pace = 手速
race-review-pace-summary = 全程每分钟步数：最低 { $lowest }，最高 { $highest }。
race-review-contests = 抢牌（{ $count }）
race-review-foundation-plays = 收牌（{ $count }）
race-review-drawn-past = 翻过头的有用牌（{ $count }）
race-review-listed = 只列出前 { $count } 条。
race-review-missed-label = 漏牌
race-review-method-untimed = 不限时的对局中，只有因翻牌而错过的走法才算漏牌。只统计当时看得见的牌。
race-review-method = 能走的一步因翻牌而错过，或搁置五秒且没有其他进展，就算漏牌。只统计当时看得见的牌。

## A play is told in two sentences: what could be done, and what became of it

race-review-gain =
    { $gain ->
        [foundation] 当时可以收{ CARD($card) }。
        [reserve] 当时可以从储备堆出{ CARD($card) }。
        [turn] 当时移动{ CARD($card) } 就能翻开一张暗牌。
       *[other] 当时可以出{ CARD($card) }。
    }
race-review-gain-place = 当时出了{ CARD($card) }，{ CARD($other) } 就有地方放。
race-review-ending =
    { $ending ->
        [played] 过了 { $time }才出。
        [taken] 过了 { $time }，位置被{ $name }抢走了。
        [drawn_past] 过了 { $time }，这张牌被翻过去了。
        [left] 过了 { $time }，直到该玩家结束竞速也没出。
       *[other] 过了 { $time }，机会就没了。
    }

## A contest

race-review-won-by = 比{ $name }快 { $time }，抢先出了{ CARD($card) }。
race-review-won = 抢在{ $name }之前出了{ CARD($card) }。对方早在 { $time }前就能出了。
race-review-lost-by = 慢了 { $time }，被{ $name }抢先出了{ CARD($card) }。
race-review-lost = 被{ $name }抢先出了{ CARD($card) }。这张牌早在 { $time }前就能出了。

## In the statistics

trend-title = 手速和漏牌
trend-loading = 正在分析你最近的竞速……
trend-none = 还没有可统计的竞速。对局须限时，且你至少走了五步。
trend-races = 根据你最近 { $count } 局竞速的复盘。
trend-summary = 最低 { $lowest }，最高 { $highest }，最近一局 { $latest }。
