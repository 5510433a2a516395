## The home network

hosting-network = Home network
hosting-network-in = Home network is open
hosting-shut = Only this computer can reach the server now.
hosting-let-in = Let the home network in
hosting-means = Anyone on this network can then open Fellowship and start games of their own. To get into yours they need an invitation.
hosting-trust = Nothing is encrypted, so do this only on a network that you trust, not in a café or a hotel. It lasts until you shut it out or stop the server.
hosting-which = This computer is on several networks
hosting-no-network = This computer is on no home network. Connect it to your Wi-Fi, and look again.
hosting-look-again = Look again
hosting-open = Devices on your home network can reach the server at { $origin }.
hosting-firewall = If one cannot, check that it is on the same Wi-Fi, and that this computer’s firewall lets Python in.
hosting-moved = This computer no longer has the address { $address }, at which the network was let in.
hosting-shut-out = Shut the home network out
hosting-shut-out-ask = Shut the home network out?
hosting-shut-out-means = Every other device is disconnected at once, from every game. Games and seats are kept, and their screens come back when you let the network in again.
hosting-shut-out-self = That includes this device. Only on the server’s own computer can you let it in again.
hosting-shut-out-yes = Shut it out

## Messages to the group

hosting-messages = Messages to your group
hosting-messages-what = When this game waits for someone who is not at their screen, it can say so in your group’s chat, once for each wait.
hosting-messages-on = When someone is wanted, the group is told through { $service }.
hosting-messages-failing = The last message may not have arrived.
hosting-address = The address of a webhook or a topic
hosting-replace = Replace the address
hosting-secret = Any other address that Apprise knows will do too. It stays on the server and is never shown again. A message holds names, the game’s title and a link that admits nobody new.
hosting-save = Save the address
hosting-saved = Saved. Send a test to be sure that it works.
hosting-test = Send a test
hosting-tested = The test was sent.
hosting-stop = Stop the messages
hosting-stopped = The messages are off, and the address is forgotten.
hosting-working = One moment…

## The messages themselves. No line may begin with what a player typed.

hosting-wanted-move = Waiting for { $names } to move.
hosting-wanted-wait = Waiting for { $names } to play or pass.
hosting-wanted-consent = Waiting for { $names } to agree to a move.
hosting-wanted-undo = Waiting for { $names } to agree to an undo.
hosting-wanted-seat = Waiting for { $names } to find a player for a free seat.
hosting-greeting = This is where the table will say when someone is wanted.
hosting-titled = Game: { $title }
hosting-untitled = At the table: { $names }
