### The review of a race, and the trend in the statistics. See site.ftl for the usual variables.

race-review = Review
race-review-title = Race review
race-review-close = Close the review
race-review-loading = Going through the race…
race-review-again = Try again
race-review-player = Player

## A length of time

race-review-milliseconds = { $count } ms
race-review-seconds = { NUMBER($count, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

## The parts of one player's review

race-review-moments = What cost most
race-review-faultless = The review found no missed play.
race-review-dismiss = Hide this play
race-review-show = Show it on the table
race-review-per-minute = Moves a minute
race-review-contests-won = Contests won
race-review-missed = Plays missed
race-review-pace = Pace
race-review-pace-summary = Moves a minute through the race: from { $lowest } to { $highest }.
race-review-contests = Contests ({ $count })
race-review-foundation-plays = Foundation plays ({ $count })
race-review-drawn-past = Useful cards drawn past ({ $count })
race-review-listed = Only the first { $count } are listed.
race-review-missed-label = missed
race-review-method-untimed = With no clock, a play is missed only if it is lost to a draw. Only cards that could be seen count.
race-review-method = A play is missed if it is lost to a draw, or lies open for five seconds with no other progress. Only cards that could be seen count.

## A play is told in two sentences: what could be done, and what became of it. $time is a length of time.

race-review-gain =
    { $gain ->
        [foundation] The { CARD($card) } could go up.
        [reserve] The { CARD($card) } could leave the reserve.
        [turn] Moving the { CARD($card) } would turn a hidden card.
       *[other] The { CARD($card) } could be played.
    }
race-review-gain-place = The { CARD($card) } could make a place for the { CARD($other) }.
race-review-ending =
    { $ending ->
        [played] It was played after { $time }.
        [taken] After { $time }, { $name } took its place.
        [drawn_past] It was drawn past after { $time }.
        [left] It was still there { $time } later, when the player’s race ended.
       *[other] The chance was gone after { $time }.
    }

## A contest. $name is the rival.

race-review-won-by = Beat { $name } to the { CARD($card) } by { $time }.
race-review-won = Beat { $name } to the { CARD($card) }. Their play had been open for { $time }.
race-review-lost-by = Lost the { CARD($card) } to { $name } by { $time }.
race-review-lost = Lost the { CARD($card) } to { $name }. The play had been open for { $time }.

## In the statistics

trend-title = Pace and missed plays
trend-loading = Going through your latest races…
trend-none = No race to chart yet. One counts if it has a clock and you made five moves.
trend-races =
    { $count ->
        [one] From the review of your latest race.
       *[other] From the reviews of your latest { $count } races.
    }
trend-summary = From { $lowest } to { $highest }, and { $latest } in the latest race.
