# The game with no server.

pocket-connecting = Downloading the game…
pocket-downloading = Downloading: { $done } of { $all } MB
pocket-starting = Getting ready: step { $step } of 2
pocket-failed = The game could not start, or has stopped. Your stored games are as they were. The first visit needs a connection, and a recent browser. ({ $cause })
pocket-not-kept = The game could not be kept on this device, so it will need the network each time. The browser may be short of space or in private mode, or the address may lack https.
pocket-may-be-cleared = This browser has not promised to keep your games: it may clear them when space is short, or after a long absence. Use “Export all” under “Saved games” now and then. Games that you play from the home screen are safer.
pocket-reload = Reload
pocket-understood = Got it
pocket-needs-server = Online play needs a server
    .why = Here the game runs in your browser alone, so other devices cannot join it. You can still pass this one round, or play beside the computer.
    .how = To get a server, one of you downloads Fellowship to a computer with Python and runs “make play” in its folder. The others need only a link. The guide is docs/hosting.md in that folder.
    .move = To carry a game over, export it under “Saved games” and import it there.

server-needs-server = Online play needs a server: run “make play” in Fellowship's folder on a computer with Python.
server-browser-full = This browser's storage is full, so nothing was changed. Free some space on the device and try again. Your games can still be exported.
server-browser-refused = This browser does not let the game store anything, so it cannot be played. Allow cookies and site data for this site, or leave private mode.
server-browser-unreadable = The games in this browser cannot be read, and were left as they are. If a newer version stored them, close the game's tabs and open it again. ({ $cause })
