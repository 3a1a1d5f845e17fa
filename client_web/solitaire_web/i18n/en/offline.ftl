### Solo with no connection.

# Under the clock, and in the facts of a game that was played partly offline.
offline-now = Offline
offline-label = played offline
offline-play-on = No connection. You can play on: your moves are sent when it is back.
offline-play-on-unstored = No connection. You can play on, but keep this tab open: the browser will not store your moves.
offline-costs-time = A game played offline sets no best time.
offline-costs-place = A move played offline keeps this game off the day’s list, and from setting a best time.
offline-result-waiting = It will be counted when the connection is back.
offline-keep-tab = Keep this tab open until then.
offline-result = Played partly offline, so it sets no best time.
offline-result-daily = Not on the day’s list: part of this game was played offline.
offline-needs-connection = Needs a connection
offline-needs-server = That needs the server, which cannot be reached just now. Solo games work without it.
offline-needs-deal = No connection. The daily deal and winnable deals come from the server.
offline-any-deal = Play any deal
offline-overtaken = Deal #{ $deal } has been played on another device meanwhile. That game stands, in place of the moves made here.
offline-not-yours = Deal #{ $deal } was begun as another player, so the moves made here offline do not count.
# $why is a whole sentence.
offline-refused = The server did not take your last moves in deal #{ $deal }. { $why }
