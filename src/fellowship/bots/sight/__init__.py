"""What a computer player sees in a position: facts that mean the same whatever cards are in play.

`packing` turns a state into bytes and `brief` works out what holds for a whole turn. From those
two, `features.describe` fills the slots that `slots` names. It and the modules that it calls use
only numbers, lists and loops, so that training can compile the very same code.
"""
