## The title screen

home-tagline = Carry the Ring to Mount Doom, together
home-credit = An unofficial digital edition of The Lord of the Rings: Fate of the Fellowship, designed by Matt Leacock and published by Z-Man Games. It is neither made nor endorsed by them.
home-language = Language
home-menu = Main menu
home-back = Home
home-done = Done
home-copy = Copy
home-copied = Copied
home-quick-start = Play a first game
home-quick-start-what = Two seats: play both, or share the screen
home-turns = Your online games
    .move = Your move
    .wait = Play or pass
    .consent = Your consent is asked
    .undo = An undo is asked of you
    .seat = A seat needs a player
    .others = Waiting for { $names }
    .computer = The computer’s move
    .lobby = Not started yet
    .over = See how it ended
home-continue = Continue
home-continue-which = Turn { $turn } · { $title }

## Setting a game up

home-new-game = New game
    .what = Any scenario, alone or with friends
home-players = Players
home-player-count =
    { $count ->
        [one] Solo
       *[other] { $count } players
    }
home-place = Where
home-one-screen = At one screen
home-online = Online
home-seed = Seed
home-seed-any = Any
home-seed-what = The same set-up with the same seed gives the same deal.
home-difficulty = Difficulty
home-skies = { $count } Skies Darken cards
home-level-objectives =
    { $count } { $count ->
        [one] objective
       *[other] objectives
    }
home-scenario = Scenario
home-objectives = Objectives
home-random-objectives = Random objectives
home-random-objectives-what = New every time
home-own-objectives = Your own objectives
home-own-objectives-what = Pick them from the cards
home-choose-objectives = Choose objectives
home-drawn-objectives = { $count } more, drawn at random
home-objectives-count = { $count } chosen, the Ring among them. { NAME($difficulty) } usually has { $usual }.
home-seats = Seats
home-your-name = Your name
home-guest-seat = For a guest
home-own-characters = Choose the characters
home-choose-character = Choose a character
home-dealt = { $count } characters, dealt to suit the objectives
home-needed-for = Needed for the objective { NAME($objective) }.
home-swaps = Now at seat { $number }: they change places.
home-fault-too-many-needed = These objectives need { $count } characters ({ NAME($needed) }), but this game has room for { $room }. Change the players or the objectives.
home-fault-needed = The objective { NAME($id) } needs { NAME($who) } in the game.
home-fault-not-with-frodo = With the objective { NAME($id) }, Frodo’s player may not have { NAME($who) }.
home-fault-no-frodo = Every game needs { NAME($who) }.
home-fault-seed = The seed must be a whole number no larger than 9007199254740991.
home-fault-name = Give your name, so that your guests know you.
home-start = Set out
home-open-lobby = Open the lobby
home-share = Share this deal
home-share-what = This link opens the same set-up with the seed { $seed }, so a friend gets the same deal.
home-link-strange = Parts of the link were not understood, and are left out: { $words }
home-hardness = How hard is it?
home-hardness-gentle = Gentle
home-hardness-fair = A fair fight
home-hardness-hard = Hard
home-hardness-dire = A fool’s hope
home-hardness-chance = { $figure } to win
home-hardness-what = The computer’s estimate of its own chance over { $deals } such deals, corrected by how its games went. Yours may differ.
home-hardness-alike = With these objectives, { NAME($alike) } are the same game.

## Saved games

home-saves = Saved games
home-no-saves = No games yet. Every game is saved here, move by move.
home-untitled = A journey to Mount Doom
home-progress = Turn { $turn } · hope { $hope } · objectives { $done }/{ $all }
home-won = Won
home-lost = Lost
home-kind =
    .daily = Daily
    .real_table = Real table
    .played_on = Played on
    .imported = Imported
home-resume = Resume
home-open = Open
home-go-online = Play on with friends online
home-rename = Rename
home-title = Name of the game
home-save = Save
home-export = Export
home-import = Import a save
home-working = Working…
home-export-all = Export all
home-exported-all = { $count ->
        [0] There is no game to export.
        [one] Exported 1 game.
       *[other] Exported { $count } games as one file.
    }
    .record = The file has your record and streak.
    .damaged = Left out as damaged: { $count }.
home-imported-all = Games imported: { $added }. Here already: { $known }.
    .record = Results added to your record: { $count }.
    .fault = Line { $line }: { $cause }
    .stopped = The rest of the file was not read.
home-import-what = Saves from the terminal game open here, and exported games open there.
home-delete = Delete
home-delete-ask = Delete “{ $title }”?
home-delete-what = It leaves the saved games for good. The record keeps its result.
home-delete-online = It is deleted for everyone at its table, for good.
home-keep = Keep it
home-record = Record
