## The lobby

online-lobby = Online game
online-invited = { $name } invites you
online-your-seat = Your seat
online-just-watch = Just watch
online-join = Join the table
online-start = Start the game
online-to-table = Go to the table
online-host-starts = The game begins when the host starts it.
online-free-seats =
    { $count ->
        [0] Every seat is taken.
        [one] One seat is free. You can take it too, or start now and let a friend come later.
       *[other] { $count } seats are free. You can take several, or start now and let friends come later.
    }
online-no-way-in = The way is shut
online-bad-link = This link doesn’t open the game, or no longer does. Ask someone at the table for a new invitation.
online-used-link = This link for another device works once, and has been used or replaced. Where you are playing, choose “Move to another device” for a new one.
online-gone = This game has been deleted.
online-failed = The server could not let you in just now. Reload the page to try again.

## Links

online-invite = Invite friends
online-invite-link = Invitation link
online-invite-what = Anyone with this link can take a free seat or watch.
online-qr = The link as a QR code
online-renew = Replace the link
online-renewed = This is the new link. The old one no longer works; those who have joined stay.
online-unreachable = Only the server’s own computer can follow this link now. The server’s owner can let the home network in.
online-handover = Move to another device
online-handover-link = Link for your other device
online-handover-what = Open this on your other device to play there as yourself. It works once; keep it to yourself.

## Seats and settings

online-table = Table
online-connected = Table: { $count } of { $seats } seats connected
online-free = Free seat
online-take = Take the seat
online-leave = Leave
online-release = Free the seat
online-release-ask = { $name } is still here. Free the seat?
online-cancel = Cancel
online-send-away = Send { $name } away
online-seat-name = Who sits here?
online-watching = Watching
online-here = connected
online-away = away
online-you = you
online-host = host
online-notice = When I am wanted
online-sound = Play a sound
online-popup = Show a notification
online-popup-refused = The browser doesn’t allow notifications here. It needs your permission, and an https address.
online-notice-turn = Your turn
online-notice-asked = The table waits for you

## Requests

online-waits-for-you = The table waits for you: play something, or pass.
online-wants-wait = { $name } is about to:
online-wants-consent = { $name } asks for consent:
online-wants-undo =
    { $name } asks to take back { $count ->
        [one] one move
       *[other] { $count } moves
    }:
online-more-moves = …and { $count } more
online-correction = A correction of the position
online-some-move = A move
online-waiting-wait = Waiting for { $names } to play or pass.
online-waiting-consent = Waiting for { $names } to agree.
online-waiting-undo = Waiting for { $names } to agree to the undo.
online-pass = Pass
online-agree = Agree
online-refuse = Refuse
online-always-agree = Always agree
online-force = Go on without them
online-withdraw = Withdraw
online-refused-consent = { $name } says no to that move.
online-refused-undo = { $name } says no to the undo.
online-lapsed = The game has moved on, so { $name }’s request has lapsed.
online-put-off = Until this is settled, { $name } waits to go on.
online-instead = If you go on without them:
online-nothing-instead = Nothing of theirs is used without their consent.
online-seat-empty = It is seat { $number }’s decision, and nobody sits there.
online-is-away = { $name } is away.
online-away-may = The game keeps. To go on now, hand the seat to the computer, or free it for someone else.
online-away-ask-host = The game keeps. To go on now, ask { $name } to hand the seat to the computer, or free it.
online-away-soon = The game keeps. If they are not back in a moment, you can hand the seat to the computer.
online-away-keeps = The game keeps until they are back, or a player hands their seat on.
online-spectator = You are watching.

## Standing answers

online-standing = Standing answers
    .what = Answer now, and the table need not wait to ask you. You can change these at any time.
    .characters = Others may move my characters
    .frodo = Others may move Frodo & Sam
    .cards = Others may trade with me, or use my cards and tokens
    .undo = Others may take back my moves
    .rolls = A roll that I could alter
    .limits = The table still stops during your own actions, and before a step that would lose the game.
online-reply = Your answer
    .ask = Ask me
    .yes = Yes
    .no = No
    .pass = Pass
online-pass-on = Pass until my next turn
online-refused-standing = { $name }’s standing answer to that is no.

## Slow play

online-tempo = Pace of play
    .live = Live
    .slow = Slow, over days
    .live-what = For players who are here together. The table does not stop for one who is away.
    .slow-what = Slow play: come and go as you like. The table waits for your consent and at your stops, however long you are away. Standing answers keep it moving.
online-their-move = It is { $name }’s move.
online-last-here = { $name } was last here { $when }.
online-wait-on = Keep waiting
online-without-pass = Go on this once
    .what = They miss this chance to play something. Nothing of theirs is used.
online-without-journey = Travel without them
    .what = Their characters stay behind.
online-without-drop = Drop the request
    .what = It counts as a no. Nothing of theirs is used.
online-without-computer = Hand { $name }’s seat to the computer
    .what = The computer then plays the seat’s characters and cards, and answers for them. Its player can take it back.
online-without-free = Free { $name }’s seat
    .what = Anyone can then take it, with its characters and cards. Until then nobody is asked about them.
online-missed = While you were away
online-missed-turn = Turn { $number } · { $name }

## What a request would do

online-goes = { NAME($characters) }, played by { $player }, { AGREE($characters, "goes", "go") } { TO($location) }.
online-goes-somewhere = { NAME($characters) }, played by { $player }, will be moved. Where to is not chosen yet.
online-passes = { $giver } gives { $item } to { $receiver }.
online-spends = { $player } uses up { $items }.
online-spends-something = { $player } gives up cards or tokens. Which is not chosen yet.
online-card = the card { NAME($id) }
online-token = a { NAME($id) } token
online-search-certain = Frodo will face a search.
online-search-possible = Frodo may face a search: that depends on a choice still to come.
online-search-none = Frodo will face no search.

## Chat, pointing and the connection

online-chat = Chat
online-chat-unread = Unread messages
online-chat-empty = Nobody has said anything yet.
online-chat-write = Say something
online-chat-send = Send
online-point = Point at a place
online-point-where = Pick a place to show everyone.
online-points = { $name } points at { NAME($location) }.
online-out-of-touch = Out of touch with the server. Nothing is lost; trying again…
