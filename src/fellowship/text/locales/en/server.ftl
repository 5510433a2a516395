# Why the server refuses: one message for each code of a `Refusal`, and a few for the page.

server-unreachable = The server cannot be reached. Your game is safe there: try again in a moment.
server-failed = The server could not answer (error { $status }). Try again in a moment.
server-bad-host = This server does not answer to that name. Behind a proxy, start it with --public-url.
server-bad-origin = The request came from another site. Behind a proxy, start the server with --public-url.
server-bad-request = The request cannot be served: { $cause }
server-no-player = This needs the header X-Player-Key, which the page sends.
server-too-many-results = A record holds at most { $most } results.
server-not-today = There is no deal for that date now. If it is still today for you, check this device’s clock.
server-daily-alone = Today’s deal is played at one screen, and without the computer.
server-daily-unfinished = Finish today’s deal first.
server-no-token = This needs the game's token, as “Authorization: Bearer TOKEN”.
server-wrong-token = This device is not admitted to this game. Ask a player for a link.
server-wrong-invitation = This link no longer works. Ask for a new one.
server-owner-only = This needs the owner's key. If you run this server, open the link that the command “fellowship” prints on its computer. If not, ask a player for a link to the game.
server-host-only = Only the host may do that.
server-not-your-seat = That move is another player's to make.
server-spectator = You are watching. Take a seat to play.
server-not-asked = That answer is not yours to give.
server-not-your-request = Another player made that request.
server-no-game = There is no such game. It may have been deleted.
server-no-seat = This game has no such seat.
server-no-member = That person is not at this table.
server-not-found = There is nothing at this address.
server-too-slow = The request took too long to arrive.
server-nothing-to-check = No move has been made in this turn since its last die or card.
server-stale = Another move came first, so yours was not made. Look at the game again.
server-not-started = The host has not started the game yet.
server-seat-taken = Someone else has that seat.
server-no-request = That question is no longer open.
server-request-open = Another request is still open. It must be answered or withdrawn first.
server-still-waiting = The others are here and can still answer.
server-not-online = This game is played at one screen. Share it first.
server-host-stays = The host cannot be sent away.
server-too-many-members = The table is full. The limit on people is { $most }.
server-too-many-moves = The history of this game is full, so { $cause }. To go on, open the review and choose “Play on from here”.
server-damaged-game = This game cannot be opened, because { $part ->
        [summary] its summary
        [history] its history
        [setup] its set-up
        [company] its list of players
       *[position] its position
    } is damaged. It was left as it is: restore a backup, or delete it.
server-no-gate = Who can reach this server was settled when it was started, by --host or --public-url.
server-not-at-home = This computer does not have that address on a home network.
server-cannot-listen = The network was not let in, because the server cannot listen at { $at }: { $cause }
server-no-apprise = Messages need Apprise. In Fellowship’s folder on the server, run “make play EXTRAS=apprise”, or with pip: pip install '.[apprise]'
server-bad-address = Apprise knows no service by that address, so nothing was changed. Paste the whole address of a webhook or a topic.
server-no-address = This game has no address for messages.
server-not-delivered = { $service } did not confirm the message. Check the address, or try again later.
server-too-large = That is too large. The limit is { $kilobytes } kB.
server-too-deep = The request is nested too deeply. The limit on levels is { $most }.
server-illegal-move = The move was refused: { $cause }
server-illegal-series = “{ $move }” may show a die or a card, so it cannot be sent at that point of a series.
server-cannot-undo = That cannot be taken back: a die or a card has been seen since.
server-nothing-to-undo = There are not that many moves to take back.
server-invalid = The request is not valid: { $cause }
server-not-json = the body is not JSON, from character { $place } on
server-invalid-setup = No game can be set up so: { $cause }
server-invalid-position = The position cannot be read: { $cause }
server-bad-save = The file cannot be opened: { $cause }
server-name-needed = Give a name, so that the others know who you are.
server-nothing-said = The message is empty.
server-off-script = In a real game you could do that. This lesson needs the move that the arrow points at.
server-no-luck = A puzzle has no dice, cards or corrections. Undo the move, or start again.
server-too-fast = Too much at once. Try again in { $seconds } s.
server-too-many-games = This server is full: delete a game first. The limit on games is { $most }.
server-too-many-connections = Too many screens are connected.
server-too-much-thinking = The computer has too much to think about just now. Try again in a moment.
server-thinking-failed = The computer was interrupted while thinking. Try again.
server-storage = The server could not use its disk, so nothing was changed: { $cause }
server-no-readable-game = The stored games are damaged, and none of the latest can be read.
server-headers-too-large = The request's headers are too large. The limit is { $kilobytes } kB.

# For the page.

server-no-key = This browser has no owner's key, so it lists only the games that it has played.
server-how-to-get-the-key = Is this your server? Then open the link that “fellowship” prints each time you run it.
server-damaged-title = A game that cannot be opened
server-damaged-what = This game is damaged. Restore a backup with “fellowship restore”, or delete it.
