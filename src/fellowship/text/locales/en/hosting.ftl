## The home network

hosting-network = Home network
hosting-network-in = Home network: let in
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
