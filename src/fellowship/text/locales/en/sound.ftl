## Sound on the game screen

sound-title = Sound
sound-effects = Effects
sound-music = Music
sound-mute = Mute
sound-unmute = Turn the sound on
sound-off = Sound is off.
sound-on = Sound is on.
page-key-mute = Sound off or on
