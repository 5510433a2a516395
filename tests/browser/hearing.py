"""Sounds rendered offline through the page's own mixer, and what can be measured of them."""

from base64 import b64decode
from dataclasses import dataclass

import numpy as np

RATE = 24_000
SILENT_DB = -60
NOTES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")

_RENDER = """async ([calls, seconds, levels, rate]) => {
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const { Mixer } = await import("/static/sound/mixer.js");
  const context = new OfflineAudioContext(2, seconds * rate, rate);
  const mixer = new Mixer(context);
  mixer.setLevels(levels, 0);
  const answers = calls.map(([method, ...given]) => mixer[method](...given));
  const samples = (await context.startRendering()).getChannelData(0);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  await new Promise((resolve) => (reader.onload = resolve));
  return [reader.result.split(",")[1], answers];
}"""


def decibels(level):
    return 20 * np.log10(np.maximum(level, 1e-9))


@dataclass
class Recording:
    samples: np.ndarray
    answers: list

    def between(self, start, end):
        return Recording(self.samples[int(start * RATE) : int(end * RATE)], self.answers)

    @property
    def peak(self):
        return decibels(np.abs(self.samples).max())

    @property
    def loudness(self):
        """The mean level of its loudest tenth of a second."""
        energy, width = np.cumsum(self.samples**2), RATE // 10
        return decibels(np.sqrt((energy[width:] - energy[:-width]).max() / width))

    @property
    def length(self):
        heard = np.flatnonzero(decibels(np.abs(self.samples)) > SILENT_DB)
        return (heard[-1] - heard[0]) / RATE

    def band(self, low, high=RATE):
        """What lies between two frequencies. The edges slope, since sharp ones would ring."""
        hertz = np.fft.rfftfreq(len(self.samples), 1 / RATE) + 1e-3
        kept = 1 / (1 + (low / hertz) ** 24) / (1 + (hertz / high) ** 24)
        return Recording(np.fft.irfft(np.fft.rfft(self.samples) * kept), self.answers)

    def notes(self):
        """Each note's share of the energy, in any octave."""
        energy = np.abs(np.fft.rfft(self.samples))[1:] ** 2
        hertz = np.fft.rfftfreq(len(self.samples), 1 / RATE)[1:]
        semitones = np.round(12 * np.log2(hertz / 440) + 9).astype(int) % 12
        return dict(zip(NOTES, np.bincount(semitones, energy) / energy.sum(), strict=True))


def render(page, calls, seconds, effects=100, music=100):
    """Make each call, a method's name and its arguments, on a new mixer."""
    levels = {"effects": effects, "music": music}
    data, answers = page.evaluate(_RENDER, [[list(call) for call in calls], seconds, levels, RATE])
    return Recording(np.frombuffer(b64decode(data), np.float32).astype(float), answers)
