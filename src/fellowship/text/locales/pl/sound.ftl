## Dźwięk na ekranie gry

sound-title = Dźwięk
sound-effects = Efekty
sound-music = Muzyka
sound-mute = Wycisz
sound-unmute = Włącz dźwięk
sound-off = Dźwięk wyłączony.
sound-on = Dźwięk włączony.
page-key-mute = Wycisz albo włącz dźwięk
